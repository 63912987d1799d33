// The list of stations, and what every kind of station has.
#include "client/screens/common/map/map_model.h"
#include "client/screens/teach/editor/parts.h"
#include "client/ui/dialog.h"
#include "game/authoring/draft/stations.h"

namespace mythtrail::screens::editor {
namespace {

double next_radius(double radius, int direction) {
  static constexpr std::array steps{5.0,  10.0,  15.0,  20.0,  25.0,  30.0,  40.0,  50.0,
                                    75.0, 100.0, 150.0, 200.0, 300.0, 500.0, 1000.0};
  if (direction > 0) return radius < steps.back() ? *std::ranges::upper_bound(steps, radius) : radius;
  return radius > steps.front() ? *(std::ranges::lower_bound(steps, radius) - 1) : radius;
}

void choose_kind(Bench& bench) {
  const std::vector<StationKind> kinds = station_kinds(bench.app.features);
  std::vector<Slip> options;
  options.reserve(kinds.size());
  for (const StationKind& kind : kinds)
    options.push_back({"kind-" + kind.type, kind.sign.symbol, kind.name, kind.note, kind.sign.color});
  choose(bench.app.stage, tr("What happens here?"), options, [&bench, kinds](std::size_t picked) {
    const bool had_questions = !quest::questions_of(*bench.desk.station()).empty();
    bench.edit(
        [&](quest::Quest& next) { draft::set_type(next, *bench.desk.selected(), kinds[picked].type); });
    bench.reveal_due = true;
    if (had_questions && quest::questions_of(*bench.desk.station()).empty())
      bench.app.stage.toast(tr("Its questions are gone. Undo brings them back."));
  });
}

void ask_for_place(Bench& bench) {
  const quest::Place& at = bench.desk.station()->at;
  const auto* offset = std::get_if<geo::Offset>(&at);
  const std::string now = offset != nullptr ? fmt::format("{:.1f}, {:.1f}", offset->east, offset->north)
                                            : geo::spell(std::get<geo::Point>(at));
  ui::prompt(bench.app.stage,
             {tr("Where is it?"),
              offset != nullptr ? tr("It is at {}. Type metres east and north of the start.", now)
                                : tr("It is at {}. Type or paste a latitude and longitude.", now),
              tr("Move")},
             "", [&bench](const std::string& typed) -> Result<> {
               const auto as_place = [](auto place) { return quest::Place(place); };
               MT_ASSIGN(const quest::Place to, bench.quest().anywhere
                                                    ? geo::parse_offset(typed).map(as_place)
                                                    : geo::parse_point(typed).map(as_place));
               bench.edit_station([&](quest::Station& next) { next.at = to; });
               bench.reveal_due = true;
               return {};
             });
}

void draw_station_heading(Bench& bench, ui::Frame& frame, Rect row) {
  const std::size_t index = *bench.desk.selected();
  const std::size_t count = bench.quest().stations.size();
  const auto swap_with = [&bench, index](std::size_t other) {
    return [&bench, index, other] {
      bench.edit([&](quest::Quest& next) { draft::swap_stations(next, index, other); });
    };
  };
  round_button(frame, row.cut_left(46, 12), "all-stations", Symbol::list, [&bench] { bench.show({}); });
  Rect buttons = row.cut_right(154, 6);
  frame.text(tr("{} of {}", index + 1, count), row, look::sized(look::heading, 26));
  round_button(frame, buttons.cut_left(46, 8), "earlier", Symbol::rise, swap_with(index - 1), index > 0);
  round_button(frame, buttons.cut_left(46, 8), "later", Symbol::sink, swap_with(index + 1),
               index + 1 < count);
  round_button(frame, buttons, "delete-station", Symbol::trash, [&bench, index] {
    bench.edit([&](quest::Quest& next) { draft::remove_station(next, index); });
  });
}

}  // namespace

void draw_station_list(Bench& bench, ui::Frame& frame, Rect& column) {
  const std::size_t count = bench.quest().stations.size();
  if (bench.quest().map.empty() && !bench.quest().anywhere) {
    slip(frame, column.cut_top(slip_height, row_gap),
         {"choose-map", Symbol::map, tr("Choose a map"), tr("Streets and paths to place stations on")},
         [&bench] { choose_map(bench); });
  }
  const Rect imports = next_row(column);
  ui::button(frame, imports.column(0, 2, 8),
             {"import-places", tr("Import places"), Symbol::none, Tone::paper},
             [&bench] { import_places(bench); });
  ui::button(frame, imports.column(1, 2, 8),
             {"import-questions", tr("Import questions"), Symbol::none, Tone::paper},
             [&bench] { import_questions(bench); });
  ui::button(frame, next_row(column), {"add-station", tr("Add a station"), Symbol::plus, Tone::navy},
             [&bench] { bench.add_station_in_view(); });
  frame.paragraph(tr("Or tap the map to place one, and drag it to move it."), column, look::aside, 12);
  long_list(frame, column, count, slip_height, [&](std::size_t station, Rect area) {
    slip(frame, area, slip_of(bench, station), [&bench, station] { bench.show(station); });
  });
}

void draw_station_panel(Bench& bench, ui::Frame& frame, Rect& column) {
  const quest::Station& station = *bench.desk.station();
  const auto typing = [&bench](std::string_view field, std::string quest::Station::*member) -> OnText {
    return [&bench, field, member](const std::string& text) {
      bench.type_station(field, [&](quest::Station& next) { next.*member = text; });
    };
  };
  draw_station_heading(bench, frame, next_row(column));
  bench.fields.line(
      frame, next_row(column),
      {"title", station.title, quest::title_of({.id = station.id}), typing("title", &quest::Station::title)});
  for (const Problem& problem : bench.desk.problems()) {
    if (problem.station == bench.desk.selected() && !problem.question)
      frame.paragraph(problem.text, column, problem.blocks ? look::fault : look::aside, row_gap);
  }

  const StationKind kind = kind_of(bench.app.features, station);
  slip(frame, column.cut_top(slip_height, row_gap),
       {"kind", kind.sign.symbol, kind.name, tr("Tap to change the kind"), kind.sign.color},
       [&bench] { choose_kind(bench); });
  text_slip(bench, frame, column, "text", quest::target_of(station) != nullptr ? tr("Riddle") : tr("Text"),
            station.text, typing("text", &quest::Station::text));
  draw_task(bench, frame, column);

  caption(frame, column, tr("More"));
  picture_slip(bench, frame, column, "picture", tr("Picture"), station.picture,
               [&bench](const std::string& name) {
                 bench.edit_station([&](quest::Station& next) { next.picture = name; });
               });
  text_slip(bench, frame, column, "then", tr("Text once it is done"), station.then,
            typing("then", &quest::Station::then));
  stepper(
      frame, next_row(column), "radius", tr("Radius"), spell_distance(station.radius),
      [&bench](int direction) {
        bench.edit_station([&](quest::Station& next) { next.radius = next_radius(next.radius, direction); });
      });
  ui::toggle(
      frame, next_row(column), "bonus", tr("Bonus: may be left out"), station.optional, theme::ink,
      [&bench, optional = station.optional] {
        bench.edit([&](quest::Quest& next) { draft::set_optional(next, *bench.desk.selected(), !optional); });
      });
  ui::button(frame, next_row(column), {"place", tr("Type its coordinates"), Symbol::marker, Tone::paper},
             [&bench] { ask_for_place(bench); });
}

}  // namespace mythtrail::screens::editor
