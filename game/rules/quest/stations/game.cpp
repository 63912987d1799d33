// A side game, to be won a number of times.
#include <algorithm>

#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/side_games.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

constexpr double least_metres_between_spots = 1;

Task read_game(const files::Fields& station, const Quest& quest) {
  std::vector<std::string_view> names;
  for (const side::GameType& type : side::game_types()) names.push_back(type.name);
  const side::GameType& type = side::game_types()[station["type"].one_of(names).value_or(0)];

  Game game{.name = std::string(type.name), .wins = station["wins"].integer(1, max_wins).value_or(1)};
  for (const side::Option& option : type.options) {
    if (const auto value = station[option.key].integer(option.least, option.most))
      game.options.push_back({std::string(option.key), *value});
  }
  for (const files::Value& spot : station["spots"].items()) game.spots.push_back(read_place(spot, quest));
  return game;
}

void check_options(const Game& game, const side::GameType& type, const Checker& here) {
  for (const Game::Option& given : game.options) {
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

void check_game(const Station& station, const Checker& here) {
  const auto& game = std::get<Game>(station.task);
  const side::GameType* type = side::find_game_type(game.name);
  if (type == nullptr)
    return here["type"].fault(tr("There is no game {}. Choose another.", files::quoted(game.name)));
  if (game.wins < 1 || game.wins > max_wins)
    here["wins"].fault(tr("`wins` must be from 1 to {}. Change it.", max_wins));
  check_options(game, *type, here);
  if (game.spots.size() == type->spots) return check_spots(game.spots, here["spots"]);
  here["spots"].fault(tr("This game needs {} `spots`, and has {}. List exactly that many places.",
                         type->spots, game.spots.size()));
}

void encode_game(const Task& task, pb::Quest::Station& station) {
  const auto& game = std::get<Game>(task);
  pb::Quest::Game& message = *station.mutable_game();
  message.set_name(game.name);
  message.set_wins(game.wins);
  for (const Game::Option& option : game.options) {
    pb::Quest::Game::Option& stored = *message.add_options();
    stored.set_key(option.key);
    stored.set_value(option.value);
  }
  for (const Place& spot : game.spots) encode(spot, *message.add_spots());
}

Result<Task> decode_game(const pb::Quest::Station& station, const Quest& quest) {
  const pb::Quest::Game& message = station.game();
  if (side::find_game_type(message.name()) == nullptr) return fail(needs_newer_version());
  Game game{.name = message.name(), .wins = message.wins()};
  for (const auto& option : message.options()) game.options.push_back({option.key(), option.value()});
  for (const pb::Quest::Place& spot : message.spots()) game.spots.push_back(decode(spot, quest));
  return game;
}

}  // namespace

int Game::option(std::string_view key) const {
  if (const auto set = std::ranges::find(options, key, &Option::key); set != options.end()) return set->value;
  const side::GameType* type = side::find_game_type(name);
  MT_CHECK(type != nullptr);
  const auto known = std::ranges::find(type->options, key, &side::Option::key);
  MT_CHECK(known != type->options.end());
  return known->usual;
}

StationType game_type(const side::GameType& game) {
  StationType type{
      .name = game.name,
      .keys = {"wins"},
      .read = read_game,
      .check = check_game,
      .message_field = pb::Quest::Station::kGame,
      .encode = encode_game,
      .decode = decode_game,
      .is_done = [](const StationProgress& progress) { return progress.won; },
  };
  for (const side::Option& option : game.options) type.keys.push_back(option.key);
  if (game.spots > 0) type.keys.emplace_back("spots");
  return type;
}

}  // namespace mythtrail::quest
