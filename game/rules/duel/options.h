// What the two players of a card duel sign beside their keys.
#pragma once

#include "game/rules/duel/deck_rule.h"
#include "game/rules/duel/turns/terms.h"
#include "game/rules/fight/state.h"

namespace mythtrail::duel {

// The rules read only the first three; the rest is signed for the sake of the players.
struct Options {
  std::optional<fight::Seat> starter;  // Otherwise a coin decides.
  DeckRule decks;
  // As release 0.1.0 played: classic, with any cards even where it counts, and with no season and no veil.
  // Such a duel goes on and replays, and nobody can invite to one.
  bool of_first_release = false;
  Bytes rematch_of;
  Bytes group;
  Bytes tournament;
  Bytes season;
  std::uint32_t turn_seconds = 0;

  // Why no new duel can have these options.
  [[nodiscard]] Result<> check() const;

  // For turns::Terms::game. The name holds a digest of the built-in cards and heroes: devices that differ in
  // those never begin, and cannot take each other for cheats.
  [[nodiscard]] std::string game() const;
  // For turns::Terms::options.
  [[nodiscard]] Bytes encoded() const;
  // `too_new` unless `terms` are those of a card duel under these rules.
  static Result<Options> of(const turns::Terms& terms);
};

}  // namespace mythtrail::duel
