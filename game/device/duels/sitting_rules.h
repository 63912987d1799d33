// The table of side games that two devices can play.
#pragma once

#include "game/device/duels/sittings.h"

namespace mythtrail::device {

struct SittingRules {
  std::string_view game;  // As in SittingTerms.
  bool (*accepts)(ByteView options);
  turns::Appoint appoint;
  // Runs once on each device, in the transaction that stores the last move of a game that was played out.
  Result<> (*record)(Device& device, const turns::Story& story, turns::Party own);
};

// Null unless this device knows the game, and it accepts the options.
[[nodiscard]] const SittingRules* find_sitting_rules(const SittingTerms& terms);

}  // namespace mythtrail::device
