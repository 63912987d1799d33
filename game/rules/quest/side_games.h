// The table of side games. A row here makes a game a type of station; one in client/screens/side puts it on
// the screen.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace mythtrail::side {

// A whole number that a quest's author may set, as a key of the station.
struct Option {
  std::string_view key;
  int least = 0;
  int most = 0;
  int usual = 0;
};

struct GameType {
  std::string_view name;  // The station's `type`. It is stored, and never changes.
  std::vector<Option> options;
  std::size_t spots = 0;  // How many places on the ground the author must give it.
};

[[nodiscard]] std::span<const GameType> game_types();

// Null if there is none.
[[nodiscard]] const GameType* find_game_type(std::string_view name);

}  // namespace mythtrail::side
