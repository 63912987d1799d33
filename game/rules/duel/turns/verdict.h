// From what a transcript shows to who has won.
#pragma once

#include "game/rules/duel/turns/rules.h"

namespace mythtrail::turns {

enum class Ending : std::uint8_t { played_out = 0, resigned = 1, foul = 2 };

struct Verdict {
  std::optional<Party> winner;  // Empty in a draw, and if both resigned or both fouled.
  Ending ending = Ending::played_out;
  std::string foul;     // What the loser did.
  bool proven = false;  // Not while the winner still owes their secrets.

  bool operator==(const Verdict&) const = default;
};

// Each of these rests on the signature of the player whom it harms, so the findings of two transcripts of one
// game add up.
struct Findings {
  ByParty<std::string> foul;  // Empty for none.
  ByParty<bool> resigned;
  ByParty<bool> disclosed;
  bool played_out = false;
  std::optional<Party> winner;

  void add(const Findings& more);
  // A foul outweighs a resignation, and a resignation outweighs the board. Empty while the game goes on.
  [[nodiscard]] std::optional<Verdict> verdict() const;
};

}  // namespace mythtrail::turns
