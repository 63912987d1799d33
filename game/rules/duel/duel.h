// A card duel with no referee, for one of its players and for anyone who checks it afterwards.
#pragma once

#include <memory>

#include "game/rules/draft/draft.h"
#include "game/rules/duel/options.h"
#include "game/rules/duel/own_table.h"
#include "game/rules/duel/turns/session.h"

namespace mythtrail::duel {

// That `rule` takes a deck that is brought along, and that the winner can show it in one record.
[[nodiscard]] Result<> check_deck(const cards::Deck& deck, const DeckRule& rule);

// What a screen shows. A duel that ends off the board gets the events and the state of one that ends on it.
struct Picture {
  std::optional<fight::Fight> fight;  // Empty before the deal.
  fight::Events history;
};
[[nodiscard]] Picture picture_of(const Table& table, const std::optional<turns::Verdict>& verdict);

// One player's end. Drive it through `session`, with steps from `table`.
struct Duel {
  // `key` is that of a player in `terms`, and `seed` is fresh and secret. In a draft, `deck` holds the
  // picks so far.
  static Result<std::unique_ptr<Duel>> open(const Bytes& terms, const sync::SigningKey& key,
                                            const sync::Key& seed, const cards::Deck& deck);
  Duel(const Bytes& terms, Options agreed, fight::Seat own_seat, const sync::SigningKey& key,
       const sync::Key& seed, const cards::Deck& deck);

  // A refused move changes nothing.
  Result<> play(fight::Move move);
  [[nodiscard]] bool may_move() const { return table.dealt() && session.may_step(); }

  // From the offers until the deal, unless the duel ends first.
  [[nodiscard]] std::optional<drafting::Draft> draft() const;
  // Takes the deck of a draft() with more picks. Once that is done, it is sealed as soon as it may be.
  void bring(const cards::Deck& deck);

  Options options;
  fight::Seat seat;
  OwnTable table;
  turns::Session session;
};

// A duel played again from a turns::Transcript::proof(), by someone who trusts nothing in it.
struct Replay {
  static Result<std::unique_ptr<Replay>> of(ByteView proof);
  Replay(const Bytes& terms, Options agreed)
      : options(std::move(agreed)), table(options), transcript(terms, table) {}

  Options options;
  Table table;
  turns::Transcript transcript;
};

}  // namespace mythtrail::duel
