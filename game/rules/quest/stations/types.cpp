#include "game/rules/quest/stations/types.h"

#include <algorithm>

#include "game/rules/quest/side_games.h"

namespace mythtrail::quest {
namespace {

constexpr std::size_t game_index = std::variant_size_v<Task> - 1;
static_assert(std::is_same_v<std::variant_alternative_t<game_index, Task>, GameTask>,
              "GameTask must come last.");

template <std::size_t... Index>
std::vector<StationType> describe_each(std::index_sequence<Index...> /*alternatives*/) {
  return {describe(std::variant_alternative_t<Index, Task>())...};
}

}  // namespace

Keys StationType::keys() const {
  Keys all;
  for (const Field& field : fields) {
    const Keys own = std::visit([](const auto& kind) { return kind.keys(); }, field);
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

Task StationType::read(const files::Fields& station, const Quest& quest) const {
  Task task = blank;
  for (const Field& field : fields)
    std::visit([&](const auto& kind) { kind.read(station, quest, task); }, field);
  return task;
}

void StationType::check(const Station& station, const Checker& here) const {
  for (const Field& field : fields) std::visit([&](const auto& kind) { kind.check(station, here); }, field);
}

std::span<const StationType> station_types() {
  static const std::vector<StationType> types = [] {
    std::vector<StationType> all = describe_each(std::make_index_sequence<game_index>());
    for (const side::GameType& game : side::game_types()) all.push_back(describe(game));
    return all;
  }();
  return types;
}

const StationType& station_type(const Task& task) {
  const std::span<const StationType> from_here = station_types().subspan(task.index());
  const auto* game = std::get_if<GameTask>(&task);
  if (game == nullptr) return from_here.front();
  // Any game's row can tell that a name is unknown.
  const auto named = std::ranges::find(from_here, game->name, &StationType::name);
  return named == from_here.end() ? from_here.front() : *named;
}

}  // namespace mythtrail::quest
