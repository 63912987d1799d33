#include "game/side/games.h"

#include <algorithm>

namespace mythtrail::side {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types = {
      {.name = "space-math"},

      {.name = "memory"},

      {.name = "attention"},

      {.name = "geogame", .spots = 9},

      {.name = "crowd-ball"},
  };
  return types;
}

const GameType* find_game_type(std::string_view name) {
  const auto found = std::ranges::find(game_types(), name, &GameType::name);
  return found == game_types().end() ? nullptr : &*found;
}

}  // namespace mythtrail::side
