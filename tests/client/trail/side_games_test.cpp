#include "game/rules/quest/side_games.h"

#include <gtest/gtest.h>

#include "client/screens/side/games.h"

namespace mythtrail::screens {
namespace {

TEST(SideGames, EveryGameThatAQuestMayNameHasAScreen) {
  const Features features{.side_games = side_games};
  for (const side::GameType& type : side::game_types())
    EXPECT_NE(features.side_game(type.name).open, nullptr) << type.name;
  EXPECT_EQ(features.side_game("from-a-newer-version").title, "A game");
}

}  // namespace
}  // namespace mythtrail::screens
