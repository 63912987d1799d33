#include "game/authoring/map_import/extract.h"

namespace mythtrail::map {
namespace {

// An object is kept if one of its nodes lies this near the box.
constexpr double reach_metres = 2000;

template <typename Object>
void sort_by_id(std::vector<Object>& objects) {
  if (!std::ranges::is_sorted(objects, {}, &Object::id)) std::ranges::stable_sort(objects, {}, &Object::id);
  objects.erase(std::ranges::unique(objects, {}, &Object::id).begin(), objects.end());
}

template <typename Object>
const Object* find_by_id(const std::vector<Object>& objects, osm::Id id) {
  const auto found =
      std::lower_bound(objects.begin(), objects.end(), id,
                       [](const Object& object, osm::Id wanted) { return object.id < wanted; });
  return found != objects.end() && found->id == id ? &*found : nullptr;
}

// Adds objects to an extract, pass by pass.
class Gatherer {
 public:
  Gatherer(const std::filesystem::path& file, Extract& extract, std::stop_token stop)
      : file_(file), extract_(extract), stop_(std::move(stop)) {}

  Result<> everything() {
    return pass({nodes([](osm::Id, Spot) { return true; }), ways([](osm::Id, auto) { return true; }),
                 multipolygons()});
  }

  Result<> near(const Box& box) {
    MT_TRY(pass({.node = nodes([&](osm::Id, Spot spot) { return box.contains(spot); }),
                 .relation = multipolygons()}));
    MT_TRY(pass({.way = ways([&](osm::Id, std::span<const osm::Id> ids) {
                   return std::ranges::any_of(ids, [&](osm::Id id) { return extract_.node(id) != nullptr; });
                 })}));
    std::erase_if(extract_.multipolygons, [&](const Extract::Multipolygon& area) {
      return std::ranges::none_of(area.ways, [&](osm::Id id) { return extract_.way(id) != nullptr; });
    });

    std::vector<osm::Id> lacking;
    const auto is_lacking = [&](osm::Id id, auto) { return std::ranges::binary_search(lacking, id); };
    for (const Extract::Multipolygon& area : extract_.multipolygons)
      std::ranges::copy_if(area.ways, std::back_inserter(lacking),
                           [&](osm::Id id) { return !extract_.way(id); });
    std::ranges::sort(lacking);
    if (!lacking.empty()) MT_TRY(pass({.way = ways(is_lacking)}));

    lacking.clear();
    for (const Extract::Way& way : extract_.ways)
      std::ranges::copy_if(way.nodes, std::back_inserter(lacking),
                           [&](osm::Id id) { return !extract_.node(id); });
    std::ranges::sort(lacking);
    return lacking.empty() ? Result<>() : pass({.node = nodes(is_lacking)});
  }

 private:
  decltype(osm::Visitor::node) nodes(std::function<bool(osm::Id, Spot)> wanted) {
    return [this, wanted = std::move(wanted)](osm::Id id, double lat, double lon, osm::Tags tags) {
      const Spot spot = spot_of({lat, lon});
      if (!wanted(id, spot)) return !stop_.stop_requested();
      extract_.nodes.push_back({id, spot});
      if (tags.empty()) return has_room();
      if (Meaning meaning = meaning_of(tags); meaning.point)
        extract_.places.push_back({spot, std::move(meaning)});
      return has_room();
    };
  }

  decltype(osm::Visitor::way) ways(std::function<bool(osm::Id, std::span<const osm::Id>)> wanted) {
    return [this, wanted = std::move(wanted)](osm::Id id, std::span<const osm::Id> ids, osm::Tags tags) {
      if (ids.size() < 2 || !wanted(id, ids)) return !stop_.stop_requested();
      extract_.ways.push_back({id, {ids.begin(), ids.end()}, meaning_of(tags)});
      references_ += ids.size();
      return has_room();
    };
  }

  decltype(osm::Visitor::relation) multipolygons() {
    return [this](std::span<const osm::Id> ids, osm::Tags tags) {
      if (Meaning meaning = meaning_of(tags); meaning.multipolygon)
        extract_.multipolygons.push_back({{ids.begin(), ids.end()}, std::move(meaning)});
      return true;
    };
  }

  [[nodiscard]] bool has_room() const {
    return extract_.nodes.size() <= max_nodes && references_ <= 2 * max_nodes;
  }

  Result<> pass(const osm::Visitor& visitor) {
    MT_ASSIGN(const auto stated, osm::read(file_, visitor));
    if (stop_.stop_requested()) return fail(ErrorCode::refused, "The import was stopped.");
    if (!has_room()) return too_much(file_);
    if (stated) extract_.stated_bounds = box_of(*stated);
    sort_by_id(extract_.nodes);
    sort_by_id(extract_.ways);
    return {};
  }

  const std::filesystem::path& file_;
  Extract& extract_;
  std::stop_token stop_;
  std::size_t references_ = 0;
};

}  // namespace

Result<Extract> Extract::read(const std::filesystem::path& file, const std::optional<Box>& within,
                              const std::stop_token& stop) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(file, error);
  if (error)
    return fail(ErrorCode::io, "Cannot read {}: {}. Check its name.", file.string(),
                translated(error.message()));
  if (!within && bytes > max_whole_file_bytes) return too_much(file);
  Extract extract;
  Gatherer gatherer(file, extract, stop);
  MT_TRY(within ? gatherer.near(within->grown(reach_metres)) : gatherer.everything());
  return extract;
}

const Extract::Node* Extract::node(osm::Id id) const {
  return find_by_id(nodes, id);
}

const Extract::Way* Extract::way(osm::Id id) const {
  return find_by_id(ways, id);
}

std::vector<Line> Extract::runs_of(const Way& of) const {
  std::vector<Line> runs(1);
  for (const osm::Id id : of.nodes) {
    const Node* found = node(id);
    if (found == nullptr && !runs.back().empty()) runs.emplace_back();
    if (found != nullptr && (runs.back().empty() || runs.back().back() != found->spot))
      runs.back().push_back(found->spot);
  }
  if (runs.back().empty()) runs.pop_back();
  return runs;
}

Box box_of(const osm::Bounds& bounds) {
  return {spot_of({bounds.north, bounds.west}), spot_of({bounds.south, bounds.east})};
}

tl::unexpected<Error> too_much(const std::filesystem::path& file) {
  return fail(ErrorCode::limit,
              "{} holds too large an area for one map. Choose the part where the quest plays with "
              "--bbox W,S,E,N, such as --bbox 15.58,48.40,15.62,48.42.",
              file.string());
}

}  // namespace mythtrail::map
