// How each side game of game/device/duels/sitting_rules.cpp shows in the lobby and on the screen.
#pragma once

#include "client/screens/common/look.h"
#include "game/device/sittings.h"

namespace mythtrail::screens {

// Every sitting's screen has this id. The Herald opens it, and dismisses the sitting once it is over and
// closed.
inline constexpr std::string_view sitting_screen_id = "sitting";

struct SittingGame {
  std::string_view game;  // As in SittingTerms.
  std::string title;
  Symbol symbol = Symbol::none;
  // The terms in a sentence or two.
  std::string (*describe)(ByteView options) = nullptr;
  // What this player brings when they accept.
  Bytes (*opening)(App& app) = nullptr;
  // The story has its start. Whoever closes the screen before the end has to ask for StandUp.
  std::unique_ptr<ui::Screen> (*screen)(App& app,
                                        std::shared_ptr<const device::LiveSitting> sitting) = nullptr;
};

// `terms` are those of an invitation or a sitting.
[[nodiscard]] SittingGame sitting_game(const device::SittingTerms& terms);

// "Ana invites you to Memory!"
[[nodiscard]] std::string invitation_in_words(const device::Invitation& invitation);

}  // namespace mythtrail::screens
