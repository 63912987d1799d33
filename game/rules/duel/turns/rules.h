// What a game must offer to be played between two devices that trust neither each other nor anyone else.
#pragma once

#include <array>
#include <optional>

#include "base/bytes.h"
#include "base/result.h"
#include "base/rng.h"

namespace mythtrail::turns {

// `a` is whoever invited.
enum class Party : std::uint8_t { a = 0, b = 1 };
inline constexpr std::array both_parties{Party::a, Party::b};

constexpr Party other(Party party) {
  return party == Party::a ? Party::b : Party::a;
}

template <typename T>
struct ByParty {
  std::array<T, 2> both{};

  T& operator[](Party party) { return both[static_cast<std::size_t>(party)]; }
  const T& operator[](Party party) const { return both[static_cast<std::size_t>(party)]; }
};

// One player's contribution: a move, a commitment, or nothing but their share of chance.
struct Step {
  Bytes bytes;
  // It comes with the player's share of the next chance event. Whoever reveals second knows the outcome by
  // then, so must have nothing left to choose.
  bool reveals = false;
};

// The rules, as far as an onlooker can follow them. Equal steps must give equal games on every device. Errors
// are sentences about the culprit: "They played a card that was not in their hand."
class Rules {
 public:
  virtual ~Rules() = default;

  // Whose step is next. Empty once the game is over.
  [[nodiscard]] virtual std::optional<Party> next() const = 0;
  // Once it is over. Empty in a draw.
  [[nodiscard]] virtual std::optional<Party> winner() const = 0;

  // Takes a step of next(). After an error, which convicts that player, no more are offered.
  virtual Result<> take(const Step& step) = 0;
  // Follows the step that completes a chance event.
  virtual void roll(Rng chance) = 0;

  // Whether what a player discloses at the end fits all that they committed to.
  [[nodiscard]] virtual Result<> audit(Party party, ByteView secrets) const = 0;
};

// The side of a game that knows one player's secrets.
class Confidant {
 public:
  virtual ~Confidant() = default;

  // While this player is next: their step, if it leaves them no choice.
  [[nodiscard]] virtual std::optional<Step> forced_step() const = 0;
  // What Rules::audit checks.
  [[nodiscard]] virtual Bytes secrets() const = 0;
};

}  // namespace mythtrail::turns
