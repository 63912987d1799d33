// The card duel as a turns::Rules: the rules of a fight, between two sealed decks.
//
// Chance is public and picks slots, so both sides run the rules on a State whose cards are slots. What it
// shows has the cards themselves in their place, each with one id from the deal to the end.
//
// A draft has one more chance event before the decks are sealed, which lays out the offers. Seat a seals
// behind a veil, which it lifts with its share of the deal.
#pragma once

#include "game/rules/duel/options.h"
#include "game/rules/duel/sealed_deck.h"
#include "game/rules/duel/turns/rules.h"
#include "game/rules/fight/fight.h"

namespace mythtrail::pb {
class DuelStep;
}

namespace mythtrail::duel {

constexpr fight::Seat seat_of(turns::Party party) {
  return static_cast<fight::Seat>(party);
}
constexpr turns::Party party_of(fight::Seat seat) {
  return static_cast<turns::Party>(seat);
}

class Table : public turns::Rules {
 public:
  explicit Table(const Options& options)
      : rule_(options.decks),
        decks_{{SealedDeck(rule_), SealedDeck(rule_)}},
        starter_(options.starter),
        has_veil_(!options.of_first_release) {}

  [[nodiscard]] std::optional<turns::Party> next() const override;
  [[nodiscard]] std::optional<turns::Party> winner() const override;
  Result<> take(const turns::Step& step) override;
  void roll(Rng chance) override;
  [[nodiscard]] Result<> audit(turns::Party party, ByteView secrets) const override;

  // Empty unless a draft has come that far.
  [[nodiscard]] const drafting::Offers& offers() const { return decks_[fight::Seat::a].offers(); }
  [[nodiscard]] bool dealt() const { return state_.turn > 0; }
  [[nodiscard]] int turn() const { return state_.turn; }
  // Once dealt.
  [[nodiscard]] fight::Fight fight() const;
  [[nodiscard]] const fight::Events& history() const { return history_; }

 protected:
  // What a move needs before it can be made.
  struct Needs {
    bool chance = false;
    // Whoever reshuffles commits before seeing the other's share, so they reveal first.
    fight::Seat first = fight::Seat::a;
    fight::CardSet reshuffled;  // Slots of `first`.
  };
  // A move, the deal or the offers, which wait for chance.
  struct Waiting {
    std::optional<fight::Move> move;
    fight::Seat next = fight::Seat::a;
    fight::CardSet reshuffled;  // Slots that `next` has to commit to.
  };

  [[nodiscard]] Needs needs_of(fight::Move move, const fight::Faces& faces) const;
  [[nodiscard]] bool awaits_offers() const { return rule_.format == Format::draft && offers().empty(); }
  [[nodiscard]] bool veils(fight::Seat seat) const { return has_veil_ && seat == fight::Seat::a; }
  [[nodiscard]] bool has_sealed(fight::Seat seat) const {
    return !decks_[seat].cards().empty() || (veils(seat) && veiled_);
  }
  [[nodiscard]] bool awaits_unveiling() const { return veiled_ && waiting_; }
  [[nodiscard]] static bool opens_a_slot(fight::Move move);

  DeckRule rule_;
  fight::BySeat<SealedDeck> decks_;
  fight::Faces faces_;  // By slot.
  std::optional<Waiting> waiting_;

 private:
  struct VeiledDeck {
    sync::Hash veil;
    Bytes padded_commitments;
  };

  Result<> take_preparation(const pb::DuelStep& step, bool reveals);
  Result<> take_veiled_deck(const pb::DuelStep& step);
  Result<> take_unveiling(const pb::DuelStep& step);
  Result<> take_deck(fight::Seat seat, std::string_view hero_id, ByteView commitments);
  Result<> take_share(const pb::DuelStep& step, bool reveals);
  Result<> take_move(const pb::DuelStep& step, bool reveals);
  void make(std::optional<fight::Move> move, Rng chance);
  [[nodiscard]] fight::State shown(fight::State state) const;

  std::optional<fight::Seat> starter_;
  bool has_veil_;
  std::optional<VeiledDeck> veiled_;
  fight::Seat prepares_ = fight::Seat::a;  // Who is next, before the deal.
  fight::BySeat<std::string> heroes_;
  fight::State state_;
  fight::Events history_;
};

}  // namespace mythtrail::duel
