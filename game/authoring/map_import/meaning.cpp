#include "game/authoring/map_import/meaning.h"

#include <map>
#include <unordered_map>

#include "base/text.h"

namespace mythtrail::map {
namespace {

struct Rule {
  Kind kind;
  std::string_view key;
  std::string_view values;  // With spaces between them. "*" is any but "no".
};

// Of the rules that fit, the first for each shape counts.
constexpr auto rules = std::to_array<Rule>({
    {Kind::landmark, "building",
     "church cathedral chapel mosque synagogue temple castle school train_station public"},
    {Kind::building, "building", "*"},
    {Kind::water, "natural", "water"},
    {Kind::water, "waterway", "riverbank dock"},
    {Kind::water, "landuse", "reservoir basin"},
    {Kind::water, "leisure", "swimming_pool"},
    {Kind::water, "amenity", "fountain swimming_pool"},
    {Kind::pitch, "leisure", "pitch"},
    {Kind::park, "leisure", "park garden golf_course playground"},
    {Kind::park, "landuse", "village_green recreation_ground"},
    {Kind::wood, "landuse", "forest"},
    {Kind::wood, "natural", "wood"},
    {Kind::graveyard, "landuse", "cemetery"},
    {Kind::graveyard, "amenity", "grave_yard"},
    {Kind::grass, "landuse", "grass meadow orchard vineyard allotments"},
    {Kind::grass, "natural", "grassland scrub heath wetland"},
    {Kind::field, "landuse", "farmland farm"},
    {Kind::sand, "natural", "beach sand shingle"},
    {Kind::rock, "natural", "bare_rock scree"},
    {Kind::rock, "landuse", "quarry"},
    {Kind::parking, "amenity", "parking"},
    {Kind::grounds, "amenity", "school kindergarten university college hospital"},
    {Kind::grounds, "leisure", "sports_centre stadium"},
    {Kind::plaza, "place", "square"},
    {Kind::plaza, "man_made", "pier breakwater groyne"},
    {Kind::houses, "landuse", "residential farmyard"},
    {Kind::works, "landuse", "industrial commercial retail railway construction"},

    {Kind::highway, "highway", "motorway trunk primary"},
    {Kind::main_road, "highway", "secondary tertiary motorway_link trunk_link primary_link"},
    {Kind::street, "highway", "residential unclassified living_street road secondary_link tertiary_link"},
    {Kind::promenade, "highway", "pedestrian"},
    {Kind::lane, "highway", "service"},
    {Kind::track, "highway", "track"},
    {Kind::steps, "highway", "steps"},
    {Kind::path, "highway", "footway path cycleway bridleway"},
    {Kind::railway, "railway", "rail light_rail narrow_gauge tram funicular preserved"},
    {Kind::river, "waterway", "river canal"},
    {Kind::stream, "waterway", "stream ditch drain"},
    {Kind::pier, "man_made", "pier breakwater groyne"},
    {Kind::wall, "barrier", "wall city_wall retaining_wall"},
    {Kind::hedge, "barrier", "hedge"},
    {Kind::hedge, "natural", "tree_row"},

    {Kind::town, "place", "city town"},
    {Kind::quarter, "place", "village suburb quarter neighbourhood hamlet"},
    {Kind::station, "railway", "station halt"},
    {Kind::worship, "amenity", "place_of_worship"},
    {Kind::school, "amenity", "school university college library"},
    {Kind::hospital, "amenity", "hospital"},
    {Kind::sight, "tourism", "museum attraction zoo aquarium viewpoint"},
    {Kind::sight, "historic", "castle monument ruins city_gate tower fort"},
    {Kind::sight, "amenity", "townhall theatre"},
    {Kind::peak, "natural", "peak"},
    {Kind::water_name, "leisure", "marina"},
    {Kind::water_name, "natural", "bay"},
    {Kind::playground, "leisure", "playground"},
    {Kind::toilets, "amenity", "toilets"},
    {Kind::bus_stop, "highway", "bus_stop"},
    {Kind::food, "amenity", "restaurant cafe ice_cream fast_food"},
    {Kind::shop, "shop", "*"},
    {Kind::shop, "amenity", "pharmacy post_office"},
    {Kind::tree, "natural", "tree"},
});

using RulesByValue = std::multimap<std::string_view, const Rule*>;

const RulesByValue* rules_for(std::string_view key) {
  static const auto by_key = [] {
    std::unordered_map<std::string_view, RulesByValue> all;
    for (const Rule& rule : rules) {
      for (std::size_t from = 0, to = 0; to != std::string_view::npos; from = to + 1) {
        to = rule.values.find(' ', from);
        all[rule.key].emplace(rule.values.substr(from, to - from), &rule);
      }
    }
    return all;
  }();
  const auto found = by_key.find(key);
  return found == by_key.end() ? nullptr : &found->second;
}

std::string_view value_of(osm::Tags tags, std::string_view key) {
  const auto tag = std::ranges::find(tags, key, &osm::Tag::key);
  return tag == tags.end() || tag->value == "no" ? "" : tag->value;
}

std::array<std::optional<Kind>, 3> kinds_by_shape(osm::Tags tags) {
  std::array<const Rule*, 3> first{};
  std::array<std::optional<Kind>, 3> kinds;
  for (const auto& [key, value] : tags) {
    const RulesByValue* candidates = rules_for(key);
    if (candidates == nullptr || value == "no") continue;
    for (auto [fit, end] = candidates->equal_range(candidates->contains(value) ? value : "*"); fit != end;
         ++fit) {
      const auto shape = static_cast<std::size_t>(shape_of(fit->second->kind));
      if (first.at(shape) == nullptr || fit->second < first.at(shape)) first.at(shape) = fit->second;
      kinds.at(shape) = first.at(shape)->kind;
    }
  }
  return kinds;
}

// On one line, and left out if it is longer than a label could be.
std::string label_text(std::string_view name) {
  std::string text = printable(trimmed(name));
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  return text.size() <= max_name_bytes ? text : "";
}

}  // namespace

Meaning meaning_of(osm::Tags tags) {
  const auto [area, line, point] = kinds_by_shape(tags);
  Meaning meaning{.area = area,
                  .line = line,
                  .point = point,
                  .coast = value_of(tags, "natural") == "coastline",
                  .multipolygon = value_of(tags, "type") == "multipolygon"};
  if (!meaning.drawn()) return meaning;
  meaning.name = label_text(value_of(tags, "name"));

  const bool for_walking = line == Kind::promenade || line == Kind::path;
  if (for_walking && !area && (meaning.multipolygon || value_of(tags, "area") == "yes"))
    meaning.area = Kind::plaza;
  if (area == Kind::building && point >= Kind::station && point <= Kind::hospital)
    meaning.area = Kind::landmark;

  const std::string_view tunnel = value_of(tags, "tunnel");
  if (!value_of(tags, "bridge").empty()) meaning.level = Level::bridge;
  if (!tunnel.empty() && tunnel != "building_passage") meaning.level = Level::tunnel;
  if (value_of(tags, "location") == "underground" || value_of(tags, "parking") == "underground")
    meaning.area = {};
  if (!value_of(tags, "indoor").empty()) meaning.line = {};
  return meaning;
}

}  // namespace mythtrail::map
