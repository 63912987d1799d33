#include "game/authoring/map_import/import.h"

#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include "game/authoring/map_import/extract.h"
#include "game/authoring/map_import/outlines.h"
#include "game/rules/geo/number.h"

namespace mythtrail::map {
namespace {

bool is_too_wide(const Box& box) {
  return box.longer_side() * metres_per_unit(box.centre()) > max_side_metres;
}

// Around all nodes but the `share` that lie farthest out on each side.
Box spread_of(const std::vector<Extract::Node>& nodes, double share) {
  Box box;
  std::vector<std::int32_t> values(nodes.size());
  for (const auto axis : {&Spot::x, &Spot::y}) {
    std::ranges::transform(nodes, values.begin(), [&](const Extract::Node& node) { return node.spot.*axis; });
    const auto outliers = static_cast<std::ptrdiff_t>(share * values.size());
    std::ranges::nth_element(values, values.begin() + outliers);
    box.low.*axis = values[outliers];
    std::ranges::nth_element(values, values.end() - 1 - outliers);
    box.high.*axis = *(values.end() - 1 - outliers);
  }
  return box;
}

// A ferry route or a border may lead far out of a town's extract, and does not make it a country's.
Box extent_of(const Extract& extract) {
  Box all;
  for (const Extract::Node& node : extract.nodes) all.add(node.spot);
  return is_too_wide(all) ? spread_of(extract.nodes, 0.05).grown(5000).overlap(all) : all;
}

// The least zoom at which `units` take up so many points.
std::uint8_t zoom_to_see(double units, double points) {
  return static_cast<std::uint8_t>(std::clamp(std::ceil(finest_zoom - std::log2(units / points)), 0.0, 19.0));
}

// Turns an extract's objects into features within a box.
class Draughtsman {
 public:
  Draughtsman(const Extract& extract, const Box& keep) : extract_(extract), keep_(keep) {}

  std::vector<Feature> draw(const Box& bounds) && {
    for (const Extract::Multipolygon& area : extract_.multipolygons) draw_multipolygon(area);
    for (const Extract::Way& way : extract_.ways) draw_way(way);
    for (const auto& [spot, meaning] : extract_.places) {
      if (meaning.point) add_point(*meaning.point, meaning.name, spot, usual_zoom(*meaning.point));
    }
    for (auto& [street, lines] : streets_) {
      const auto& [kind, level, name] = street;
      for (Line& line : joined(std::move(lines), Direction::any))
        add_line(kind, level, name, std::move(line));
    }
    add_area({.area = Kind::sea}, sea_of(std::move(coastlines_), bounds));
    return std::move(features_);
  }

 private:
  void draw_multipolygon(const Extract::Multipolygon& area) {
    std::vector<Line> runs;
    const Extract::Way* widest = nullptr;
    std::int32_t widest_side = -1;
    for (const osm::Id id : std::set(area.ways.begin(), area.ways.end())) {
      const Extract::Way* way = extract_.way(id);
      if (way == nullptr) continue;
      const std::vector<Line> more = extract_.runs_of(*way);
      if (more.empty()) continue;
      runs.insert(runs.end(), more.begin(), more.end());
      if (const std::int32_t side = box_of(more).longer_side(); side > widest_side)
        std::tie(widest, widest_side) = std::pair(way, side);
      if (area.meaning.area && way->meaning.area == area.meaning.area) drawn_as_area_.insert(id);
    }
    if (widest == nullptr) return;
    // Until 2017 the tags could stand on the outer way instead.
    const Meaning& meaning = area.meaning.drawn() ? area.meaning : widest->meaning;
    if (!meaning.area && !meaning.point) return;
    if (!area.meaning.drawn()) drawn_as_area_.insert(widest->id);
    add_area(meaning, rings_of(std::move(runs)));
  }

  static std::vector<Line> rings_of(std::vector<Line> runs) {
    std::vector<osm::Outline> outlines;
    for (const Line& run : runs) {
      osm::Outline& outline = outlines.emplace_back();
      for (const auto [x, y] : run) outline.emplace_back(x, y);
    }
    std::vector<Line> rings;
    for (const osm::Outline& outline : osm::assemble(outlines)) {
      Line& ring = rings.emplace_back();
      for (const auto& [x, y] : outline) ring.push_back({x, y});
    }
    return rings.empty() ? closed_across_gaps(joined(std::move(runs), Direction::any)) : rings;
  }

  void draw_way(const Extract::Way& way) {
    const Meaning& meaning = way.meaning;
    if (!meaning.drawn()) return;
    std::vector<Line> runs = extract_.runs_of(way);
    if (meaning.coast) coastlines_.insert(coastlines_.end(), runs.begin(), runs.end());
    if (way.nodes.front() == way.nodes.back() && (meaning.area || !meaning.line)) {
      Line ring;
      for (const Line& run : runs) ring.insert(ring.end(), run.begin(), run.end());
      if (!drawn_as_area_.contains(way.id)) add_area(meaning, {std::move(ring)});
      return;
    }
    if (!meaning.line) return;
    for (const Line& run : runs) {
      for (Line& line : clipped_line(run, keep_)) {
        // A street's many short ways are chained, so that its name finds room.
        if (meaning.name.empty()) {
          add_line(*meaning.line, meaning.level, "", std::move(line));
        } else {
          streets_[{*meaning.line, meaning.level, meaning.name}].push_back(std::move(line));
        }
      }
    }
  }

  void add_line(Kind kind, Level level, std::string name, Line line) {
    features_.push_back({kind, level, usual_zoom(kind), std::move(name), {std::move(line)}});
  }

  void add_area(const Meaning& meaning, std::vector<Line> rings) {
    for (Line& ring : rings) ring = clipped_ring(std::move(ring), keep_);
    std::erase_if(rings, [](const Line& ring) { return ring.empty(); });
    if (rings.empty()) return;
    double largest = 0;
    for (const Line& ring : rings) largest = std::max(largest, std::abs(signed_area(ring)));
    const double side = std::sqrt(largest);

    if (meaning.point) {
      add_point(*meaning.point, meaning.name, inner_spot(rings),
                std::clamp<std::uint8_t>(zoom_to_see(side, 36), 0,
                                         std::max<std::uint8_t>(usual_zoom(*meaning.point), 15)));
    } else if (meaning.area && !meaning.name.empty()) {
      const bool green = *meaning.area >= Kind::field && *meaning.area <= Kind::graveyard;
      const Kind kind = meaning.area == Kind::water ? Kind::water_name
                        : green                     ? Kind::green_name
                                                    : Kind::place_name;
      add_point(kind, meaning.name, inner_spot(rings), zoom_to_see(side, kind == Kind::place_name ? 56 : 36));
    }
    if (!meaning.area) return;
    // In steps of two, since each zoom has blocks of its own.
    const std::uint8_t seen_from = std::min(zoom_to_see(side, 3) / 2 * 2, 16);
    features_.push_back({.kind = *meaning.area,
                         .zoom = std::max(usual_zoom(*meaning.area), seen_from),
                         .lines = std::move(rings)});
  }

  void add_point(Kind kind, const std::string& name, Spot spot, std::uint8_t zoom) {
    const bool speaks_for_itself = kind == Kind::tree || kind == Kind::toilets || kind == Kind::playground;
    if (keep_.contains(spot) && (speaks_for_itself || !name.empty()))
      features_.push_back(
          {.kind = kind, .zoom = zoom, .name = speaks_for_itself ? "" : name, .lines = {{spot}}});
  }

  const Extract& extract_;
  Box keep_;
  std::vector<Feature> features_;
  std::map<std::tuple<Kind, Level, std::string>, std::vector<Line>> streets_;
  std::vector<Line> coastlines_;
  std::set<osm::Id> drawn_as_area_;
};

}  // namespace

Result<Box> parse_box(std::string_view typed) {
  std::string spaced(typed);
  std::ranges::replace(spaced, spaced.find(';') == std::string::npos ? ',' : ';', ' ');
  std::istringstream words(spaced);
  std::vector<double> sides;
  for (std::string word; words >> word;) sides.push_back(geo::parse_decimal(word).value_or(NAN));
  if (sides.size() != 4 || !geo::on_earth({sides[1], sides[0]}) || !geo::on_earth({sides[3], sides[2]}))
    return fail(
        ErrorCode::invalid,
        "A box is four numbers of degrees: west, south, east and north, as in 15.58,48.40,15.62,48.42.");
  if (sides[0] >= sides[2] || sides[1] >= sides[3])
    return fail(ErrorCode::invalid,
                "The box's west must be less than its east, and its south less than its north. The order is "
                "W,S,E,N.");
  const Box box = box_of(osm::Bounds{sides[0], sides[1], sides[2], sides[3]});
  if (is_too_wide(box))
    return fail(ErrorCode::limit, "The box is more than {:.0f} km across. Choose a smaller one.",
                max_side_metres / 1000);
  return box;
}

Result<Drawing> import_osm(const std::filesystem::path& file, const std::optional<Box>& within,
                           const std::stop_token& stop) {
  MT_ASSIGN(const Extract extract, Extract::read(file, within, stop));
  Drawing drawing{.credit = to_tr("© OpenStreetMap contributors")};
  if (!extract.nodes.empty()) {
    const Box keep = within ? *within : extent_of(extract);
    if (is_too_wide(keep)) return too_much(file);
    const Box stated = within ? keep.overlap(extract.stated_bounds) : extract.stated_bounds;
    const bool plausible = !stated.overlap(keep).empty() && !is_too_wide(stated);
    drawing.bounds = plausible ? stated : keep;
    Box reach = keep;
    reach.add(drawing.bounds.low);
    reach.add(drawing.bounds.high);
    drawing.features = Draughtsman(extract, reach).draw(drawing.bounds);
  }
  if (!drawing.features.empty()) return drawing;
  if (within) {
    return fail(
        ErrorCode::not_found,
        "{} has nothing to draw in that box. Its order is west, south, east, north: longitude comes first.",
        file.string());
  }
  return fail(
      ErrorCode::not_found,
      "{} has nothing to draw: no streets, houses, water or places with their nodes. Export the area again.",
      file.string());
}

}  // namespace mythtrail::map
