// How each side game of game/rules/quest/side_games.h looks and starts. A new one is a folder of screens and
// a row in games.cpp.
#pragma once

#include "client/screens/common/goal.h"
#include "client/screens/common/look.h"

namespace mythtrail::screens {

struct SideGame {
  std::string_view name;  // That of its side::GameType.
  std::string title;
  std::string blurb;
  std::string_view picture;  // From the art pack.
  Symbol symbol = Symbol::none;
  // There is no goal when it is played from the camp.
  std::unique_ptr<ui::Screen> (*open)(App& app, std::optional<Goal> goal) = nullptr;
};

[[nodiscard]] std::vector<SideGame> side_games();

// A newer version may share progress in a game that this one lacks. That gets only a title.
[[nodiscard]] SideGame side_game(std::string_view name);

}  // namespace mythtrail::screens
