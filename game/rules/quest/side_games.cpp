#include "game/rules/quest/side_games.h"

#include <algorithm>

namespace mythtrail::side {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types = {
      {.name = "space-math"},

      {.name = "memory", .options = {{"level", 1, 3, 1}, {"rounds", 1, 9, 1}}},

      {.name = "attention", .options = {{"percent", 50, 100, 80}}},

      // A `sync` or `minutes` of 0 is worked out from the spots.
      {.name = "geogame",
       .options = {{"sync", 0, 3600, 0}, {"level", 1, 3, 1}, {"sums", 0, 1, 0}},
       .spots = 9},
      {.name = "geo-poker",
       .options = {{"sync", 0, 3600, 0}, {"level", 1, 3, 1}, {"sums", 0, 1, 0}, {"minutes", 0, 240, 0}},
       .spots = 5},

      {.name = "crowd-ball", .options = {{"bomb", 0, 1, 0}, {"seconds", 1, 50, 10}}},
  };
  return types;
}

const GameType* find_game_type(std::string_view name) {
  const auto found = std::ranges::find(game_types(), name, &GameType::name);
  return found == game_types().end() ? nullptr : &*found;
}

}  // namespace mythtrail::side
