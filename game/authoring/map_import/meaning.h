// What OpenStreetMap's tags mean to a walker.
#pragma once

#include "game/authoring/osm/reader.h"
#include "game/rules/map/feature.h"

namespace mythtrail::map {

struct Meaning {
  std::optional<Kind> area;   // If it is closed.
  std::optional<Kind> line;   // If it is no area.
  std::optional<Kind> point;  // A symbol or a name, at a node or inside an area.
  Level level = Level::ground;
  bool coast = false;
  bool multipolygon = false;
  std::string name;

  [[nodiscard]] bool drawn() const { return area || line || point || coast; }
};

Meaning meaning_of(osm::Tags tags);

}  // namespace mythtrail::map
