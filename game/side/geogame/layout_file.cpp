#include "game/side/geogame/layout_file.h"

#include <cmath>

#include "game/rules/files/document.h"

namespace mythtrail::geogame {
namespace {

geo::Offset read_metres(const files::Value& value) {
  if (value.is_text()) {
    const Result<geo::Offset> typed = geo::parse_offset(value.text());
    if (!typed) value.fault(typed.error().message);
    return typed.value_or(geo::Offset());
  }
  const std::vector<files::Value> numbers = value.items();
  if (numbers.size() == 2) return {numbers[0].number().value_or(0), numbers[1].number().value_or(0)};
  if (value) value.fault(tr("A place is two numbers of metres with decimal points, as in [4.3, 0]."));
  return {};
}

double read_speed(const files::Value& value) {
  const double speed = value.number().value_or(walking_speed);
  if (speed < slowest_speed || speed > fastest_speed)
    value.fault(tr("A speed must be from {} to {} metres a second.", slowest_speed, fastest_speed));
  return speed;
}

Millis read_seconds(const files::Value& value, Millis least) {
  const double given = value.number().value_or(seconds_in(least));
  if (given >= seconds_in(least) && given <= seconds_in(longest_sync))
    return Millis(std::llround(given * 1000));
  value.fault(tr("This time must be from {} to {} seconds.", seconds_in(least), seconds_in(longest_sync)));
  return least;
}

SyncRange read_range(const files::Value& value) {
  if (value.is_text()) {
    const Millis only = read_seconds(value, Millis(0));
    return {only, only};
  }
  const files::Fields fields = value.fields({"from", "to", "step"});
  SyncRange range{.from = read_seconds(fields["from"], Millis(0))};
  range.to = read_seconds(fields.required("to"), range.from);
  if (fields["step"]) range.step = read_seconds(fields["step"], Millis(1));
  if (range.count() > most_sweep_rows) {
    value.fault(tr("That makes {} sync times, and at most {} are solved. Take a larger `step`.",
                   range.count(), most_sweep_rows));
  }
  return range;
}

}  // namespace

Result<LayoutFile> read_layout_file(std::string_view bytes, std::string_view file_name) {
  files::Document document(bytes);
  MT_TRY(document.faults().verdict(file_name));
  const files::Fields fields = document.root().fields({"game", "places", "start", "speeds", "sync"});
  (void)fields["game"].one_of({tic_tac_toe.name});

  LayoutFile file{for_unknown_players({})};
  for (const files::Value& place : fields.required("places").items())
    file.layout.places.push_back(read_metres(place));
  file.layout.start = read_metres(fields.required("start"));
  if (fields["speeds"]) {
    const files::Fields speeds = fields["speeds"].fields({"x", "o"});
    file.layout.speeds = {read_speed(speeds.required("x")), read_speed(speeds.required("o"))};
  }
  if (fields["sync"]) file.range = read_range(fields["sync"]);
  MT_TRY(document.faults().verdict(file_name));

  if (const Result<> sound = check(file.layout, most_places); !sound)
    fields["places"].fault(sound.error().message);
  MT_TRY(document.faults().verdict(file_name));
  if (!fields["sync"]) file.range = range_for(file.layout);
  return file;
}

}  // namespace mythtrail::geogame
