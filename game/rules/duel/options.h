// What the two players of a card duel sign beside their keys.
#pragma once

#include "game/rules/duel/deck_rule.h"
#include "game/rules/duel/turns/terms.h"
#include "game/rules/fight/state.h"

namespace mythtrail::duel {

// The rules read only the first two; the rest is signed for the sake of the players.
struct Options {
  std::optional<fight::Seat> starter;  // Otherwise a coin decides.
  DeckRule decks;
  Bytes rematch_of;
  Bytes group;
  Bytes tournament;
  Bytes season;
  std::uint32_t turn_seconds = 0;

  // For turns::Terms::game. A classic duel that takes any card is "cards/1", and has no season. Every other
  // depends on the built-in cards and heroes, so its name holds a digest of them: devices that differ in
  // those never begin, and cannot take each other for cheats.
  [[nodiscard]] std::string game() const;
  // For turns::Terms::options.
  [[nodiscard]] Bytes encoded() const;
  // `too_new` unless `terms` are those of a card duel under these rules.
  static Result<Options> of(const turns::Terms& terms);
};

}  // namespace mythtrail::duel
