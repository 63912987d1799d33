// What a program offers beyond play. Its shell says so here, and the screens of play include none of it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/paint/symbol.h"
#include "client/screens/common/goal.h"
#include "client/ui/screen.h"
#include "game/device/duels/sittings.h"

namespace mythtrail::screens {

class App;

// How a game of game/rules/quest/side_games.h looks and starts.
struct SideGame {
  std::string_view name;  // That of its side::GameType.
  std::string title;
  std::string blurb;
  std::string_view picture;  // From the art pack.
  paint::Symbol symbol = paint::Symbol::none;
  // There is no goal when it is played from the camp.
  std::unique_ptr<ui::Screen> (*open)(App& app, std::optional<Goal> goal) = nullptr;
};

// Every sitting's screen has this id. The DuelNotifier opens it, and dismisses the sitting once it is over
// and closed.
inline constexpr std::string_view sitting_screen_id = "sitting";

// How a game of game/device/duels/sitting_rules.cpp shows in the lobby and on the screen.
struct SittingGame {
  std::string_view game;  // As in SittingTerms.
  std::string title;
  paint::Symbol symbol = paint::Symbol::none;
  // The terms in a sentence or two.
  std::string (*describe)(ByteView options) = nullptr;
  // What this player brings when they accept.
  Bytes (*opening)(App& app) = nullptr;
  // The story has its start. Whoever closes the screen before the end has to ask for StandUp.
  std::unique_ptr<ui::Screen> (*screen)(App& app,
                                        std::shared_ptr<const device::LiveSitting> sitting) = nullptr;
};

// A program leaves out what it lacks. The tables are functions because their texts follow the language.
struct Features {
  // A quest or a peer may name a game that this program lacks. That gets a general look, and no `open`.
  [[nodiscard]] SideGame side_game(std::string_view name) const;

  // Whether this program has the screens for what `invitation` proposes. It always has those of a duel.
  [[nodiscard]] bool can_accept(const device::Invitation& invitation) const;
  // `terms` are those of a sitting, or of an invitation that this program sends or can accept.
  [[nodiscard]] SittingGame sitting_game(const device::SittingTerms& terms) const;

  std::vector<SideGame> (*side_games)() = [] { return std::vector<SideGame>(); };
  std::vector<SittingGame> (*sitting_games)() = [] { return std::vector<SittingGame>(); };
  // The camp offers each of these that is set.
  std::unique_ptr<ui::Screen> (*games_screen)(App& app) = nullptr;
  std::unique_ptr<ui::Screen> (*workshop_screen)(App& app) = nullptr;
};

}  // namespace mythtrail::screens
