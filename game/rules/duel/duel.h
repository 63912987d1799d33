// A card duel with no referee, for one of its players and for anyone who checks it afterwards.
#pragma once

#include <memory>

#include "game/rules/duel/table.h"
#include "game/rules/duel/turns/session.h"

namespace mythtrail::duel {

// turns::Terms::options. The rules read only the starter; the rest is signed for the sake of the players.
struct Options {
  std::optional<fight::Seat> starter;  // Otherwise a coin decides.
  Bytes rematch_of;
  Bytes group;
  Bytes tournament;
  std::uint32_t turn_seconds = 0;

  [[nodiscard]] Bytes encoded() const;
  // `too_new` unless `terms` are those of a card duel under these rules.
  static Result<Options> of(const turns::Terms& terms);
};

// The duel rules, and that the winner can show the deck in one record.
[[nodiscard]] Result<> check_deck(const cards::Deck& deck);

// What a screen shows. A duel that ends off the board gets the events and the state of one that ends on it.
struct Picture {
  std::optional<fight::Fight> fight;  // Empty before the deal.
  fight::Events history;
};
[[nodiscard]] Picture picture_of(const Table& table, const std::optional<turns::Verdict>& verdict);

// One player's end. Drive it through `session`, with steps from `table`.
struct Duel {
  // `key` is that of a player in `terms`, and `seed` is fresh and secret.
  static Result<std::unique_ptr<Duel>> open(const Bytes& terms, const sync::SigningKey& key,
                                            const sync::Key& seed, const cards::Deck& deck);
  Duel(const Bytes& terms, Options agreed, fight::Seat own_seat, const sync::SigningKey& key,
       const sync::Key& seed, const cards::Deck& deck);

  // A refused move changes nothing.
  Result<> play(fight::Move move);

  Options options;
  fight::Seat seat;
  OwnTable table;
  turns::Session session;
};

// A duel played again from a turns::Transcript::proof(), by someone who trusts nothing in it.
struct Replay {
  static Result<std::unique_ptr<Replay>> of(ByteView proof);
  Replay(const Bytes& terms, Options agreed)
      : options(std::move(agreed)), table(options.starter), transcript(terms, table) {}

  Options options;
  Table table;
  turns::Transcript transcript;
};

}  // namespace mythtrail::duel
