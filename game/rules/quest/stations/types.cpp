#include "game/rules/quest/stations/types.h"

#include <algorithm>

#include "game/rules/quest/side_games.h"

namespace mythtrail::quest {

std::span<const StationType> station_types() {
  static const std::vector<StationType> types = [] {
    std::vector all = {info_type(), quiz_type(), find_type(), fight_type(), survey_type()};
    MT_CHECK(all.size() == Task(Game()).index());
    for (const side::GameType& game : side::game_types()) all.push_back(game_type(game));
    return all;
  }();
  return types;
}

const StationType& station_type(const Task& task) {
  const std::span<const StationType> from_here = station_types().subspan(task.index());
  const auto* game = std::get_if<Game>(&task);
  if (game == nullptr) return from_here.front();
  // Any game's row can tell that a name is unknown.
  const auto named = std::ranges::find(from_here, game->name, &StationType::name);
  return named == from_here.end() ? from_here.front() : *named;
}

}  // namespace mythtrail::quest
