#include <algorithm>

#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/side_games.h"

namespace mythtrail::quest {
namespace {

constexpr double least_metres_between_spots = 1;

void check_options(const GameTask& game, const side::GameType& type, const Checker& here) {
  for (const GameTask::Option& given : game.options) {
    const auto option = std::ranges::find(type.options, given.key, &side::Option::key);
    if (option == type.options.end()) {
      here.fault(tr("{} has no setting {}. Remove it.", type.name, files::quoted(given.key)));
    } else if (given.value < option->least || given.value > option->most) {
      here[given.key].fault(
          tr("`{}` must be from {} to {}. Change it.", given.key, option->least, option->most));
    }
  }
}

void check_spots(const std::vector<Place>& spots, const Checker& here) {
  for (std::size_t index = 0; index < spots.size(); ++index) {
    here[index].place(spots[index]);
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      if (geo::metres_between(locate(spots[earlier], {}), locate(spots[index], {})) <
          least_metres_between_spots) {
        here[index].fault(
            tr("Spots {} and {} are the same place. Move one of them.", earlier + 1, index + 1));
      }
    }
  }
}

}  // namespace

Keys SideGameField::keys() const {
  Keys keys;
  for (const side::Option& option : type->options) keys.push_back(option.key);
  if (type->spots > 0) keys.emplace_back("spots");
  return keys;
}

void SideGameField::read(const files::Fields& station, const Quest& quest, Task& task) const {
  auto& game = std::get<GameTask>(task);
  for (const side::Option& option : type->options) {
    if (const auto value = station[option.key].integer(option.least, option.most))
      game.options.push_back({std::string(option.key), *value});
  }
  for (const files::Value& spot : station["spots"].items()) game.spots.push_back(read_place(spot, quest));
}

void SideGameField::check(const Station& station, const Checker& here) {
  const auto& game = std::get<GameTask>(station.task);
  const side::GameType* named = side::find_game_type(game.name);
  if (named == nullptr)
    return here["type"].fault(tr("There is no game {}. Choose another.", files::quoted(game.name)));
  check_options(game, *named, here);
  if (game.spots.size() == named->spots) return check_spots(game.spots, here["spots"]);
  here["spots"].fault(tr("This game needs {} `spots`, and has {}. List exactly that many places.",
                         named->spots, game.spots.size()));
}

}  // namespace mythtrail::quest
