// A side game, to be won a number of times.
#include <algorithm>

#include "game/rules/quest/codec.h"
#include "game/rules/quest/side_games.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

void encode_game(const Task& task, pb::Quest::Station& station) {
  const auto& game = std::get<GameTask>(task);
  pb::Quest::Game& message = *station.mutable_game();
  message.set_name(game.name);
  message.set_wins(game.wins);
  for (const GameTask::Option& option : game.options) {
    pb::Quest::Game::Option& stored = *message.add_options();
    stored.set_key(option.key);
    stored.set_value(option.value);
  }
  for (const Place& spot : game.spots) encode(spot, *message.add_spots());
}

Result<Task> decode_game(const pb::Quest::Station& station, const Quest& quest) {
  const pb::Quest::Game& message = station.game();
  if (side::find_game_type(message.name()) == nullptr) return fail(needs_newer_version());
  GameTask game{.name = message.name(), .wins = message.wins()};
  for (const auto& option : message.options()) game.options.push_back({option.key(), option.value()});
  for (const pb::Quest::Place& spot : message.spots()) game.spots.push_back(decode(spot, quest));
  return game;
}

}  // namespace

int GameTask::option(std::string_view key) const {
  if (const auto set = std::ranges::find(options, key, &Option::key); set != options.end()) return set->value;
  const side::GameType* type = side::find_game_type(name);
  MT_CHECK(type != nullptr);
  const auto known = std::ranges::find(type->options, key, &side::Option::key);
  MT_CHECK(known != type->options.end());
  return known->usual;
}

StationType describe(const side::GameType& game) {
  return {
      .name = game.name,
      .blank = GameTask{.name = std::string(game.name)},
      .fields = {NumberField{"wins", &GameTask::wins, to_tr("Wins needed"), 1, max_wins},
                 SideGameField{&game}},
      .is_done = [](const Task&, const StationProgress& progress) { return progress.won; },
      .message_field = pb::Quest::Station::kGame,
      .encode = encode_game,
      .decode = decode_game,
  };
}

}  // namespace mythtrail::quest
