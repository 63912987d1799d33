#include "game/rules/geo/gpx.h"

#include <pugixml.hpp>

#include <algorithm>

#include "base/text.h"
#include "game/rules/geo/number.h"

namespace mythtrail::geo {
namespace {

// pugixml knows no namespaces, and some programs write <gpx:trkpt>.
bool is_element(pugi::xml_node node, std::string_view name) {
  const std::string_view full = node.name();
  return full.substr(full.find(':') + 1) == name;
}

std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
               [&](pugi::xml_node child) { return is_element(child, name); });
  return found;
}

std::string_view text_in(pugi::xml_node parent, std::string_view name) {
  return trimmed(
      parent.find_child([&](pugi::xml_node child) { return is_element(child, name); }).text().get());
}

std::ptrdiff_t line_at(std::string_view bytes, std::ptrdiff_t offset) {
  const std::string_view before = bytes.substr(0, std::max<std::ptrdiff_t>(offset, 0));
  return 1 + std::count(before.begin(), before.end(), '\n');
}

// A route that was drawn has no times, or the same one at every point.
double seconds_for_step(double metres, std::optional<double> from, std::optional<double> to) {
  constexpr double walking_metres_per_second = 1.4;
  return from && to && *to > *from ? *to - *from : std::max(1.0, metres / walking_metres_per_second);
}

}  // namespace

Result<std::vector<Reading>> read_gpx_track(std::string_view bytes) {
  if (std::ranges::count(bytes, '<') > max_gpx_tags) {
    return fail(ErrorCode::limit, "The track has over {} tags. Export only the walk that you need.",
                max_gpx_tags);
  }
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size()); !parsed) {
    return fail(ErrorCode::invalid,
                "Line {}: this is not a whole GPX file ({}). Export the track again, as GPX.",
                line_at(bytes, parsed.offset), parsed.description());
  }
  const pugi::xml_node root = document.document_element();
  if (!is_element(root, "gpx")) {
    return fail(ErrorCode::invalid, "The file holds <{}>, not <gpx>. Export the track as GPX.", root.name());
  }

  std::vector<Reading> readings;
  std::optional<double> last_time;
  for (const pugi::xml_node track : elements(root, "trk")) {
    for (const pugi::xml_node segment : elements(track, "trkseg")) {
      for (const pugi::xml_node point : elements(segment, "trkpt")) {
        if (text_in(point, "fix") == "none") continue;
        const std::optional<double> lat = parse_number(point.attribute("lat").value());
        const std::optional<double> lon = parse_number(point.attribute("lon").value());
        if (!lat || !lon || !on_earth({*lat, *lon})) {
          return fail(
              ErrorCode::invalid,
              "Line {}: lat=\"{}\" lon=\"{}\" is not a place on the Earth. Correct or delete that point.",
              line_at(bytes, point.offset_debug()), point.attribute("lat").value(),
              point.attribute("lon").value());
        }
        const double hdop = std::max(0.0, parse_decimal(text_in(point, "hdop")).value_or(0));
        const std::optional<double> time = parse_timestamp(text_in(point, "time"));
        const Point at{*lat, *lon};
        const double seconds =
            readings.empty() ? 0
                             : seconds_for_step(metres_between(readings.back().fix.at, at), last_time, time);
        readings.push_back({{at, Source::gps, hdop * metres_per_hdop}, seconds});
        last_time = time;
      }
    }
  }
  if (readings.empty()) {
    return fail(ErrorCode::invalid,
                "The file holds no recorded track, at most waypoints and routes. Export a track.");
  }
  return readings;
}

}  // namespace mythtrail::geo
