// A game with nothing sealed, as both players hold it. Its state is whatever its rules make of this.
#pragma once

#include <memory>
#include <vector>

#include "game/rules/duel/turns/rules.h"

namespace mythtrail::turns {

inline constexpr std::size_t longest_opening = 216 << 10;

struct Start {
  Bytes options;
  ByParty<Bytes> openings;  // What each chose to bring, before the seed was known.
  std::uint64_t seed = 0;   // Neither player chose it.
};

struct Story {
  std::shared_ptr<const Start> start;  // Null until the seed is drawn.
  std::vector<Bytes> moves;            // The rules allowed each.
};

// The rules of such a game.
class Referee {
 public:
  virtual ~Referee() = default;

  // As for Rules.
  [[nodiscard]] virtual std::optional<Party> next() const = 0;
  [[nodiscard]] virtual std::optional<Party> winner() const = 0;

  // Whether next() may make this move.
  [[nodiscard]] virtual bool allows(ByteView move) const = 0;
  virtual void apply(ByteView move) = 0;
};

// It has to make do with any openings.
using Appoint = std::unique_ptr<Referee> (*)(const Start& start);

}  // namespace mythtrail::turns
