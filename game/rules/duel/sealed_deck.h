// A deck as the other side knows it: a commitment for each slot, and the cards that have been played.
// Errors are sentences about its owner, as turns::Rules wants them.
#pragma once

#include "game/rules/duel/deck_rule.h"
#include "game/rules/duel/pack.h"

namespace mythtrail::pb {
class DuelStep_Opening;
}

namespace mythtrail::duel {

class SealedDeck {
 public:
  explicit SealedDeck(DeckRule rule = {}) : rule_(rule) {}

  // For its owner's device, which then knows every slot. `pack` outlives this.
  void know(const Pack& pack);

  // In a draft, before commit().
  void offer(const drafting::Offers& offers) { offers_ = offers; }
  [[nodiscard]] const drafting::Offers& offers() const { return offers_; }

  Result<> commit(ByteView commitments);
  // Commits afresh to `slots`, which are discards. It shows in card_in() after turn_over().
  Result<> reshuffle(fight::CardSet slots, ByteView commitments);
  void turn_over() { order_ = next_order_; }
  // Checks the commitment, the price and the deck rule.
  Result<> open(fight::CardId slot, const pb::DuelStep_Opening& opening);
  // Whether the deck was legal, and each reshuffle held every discard once.
  [[nodiscard]] Result<> audit(ByteView secrets) const;

  // What the owner sends for those two.
  [[nodiscard]] Bytes commitments_for(fight::CardSet slots) const;
  void write_opening(fight::CardId slot, pb::DuelStep_Opening& opening) const;

  // For a sealed slot of a deck that is not known, this is one of the cards that it may hold. An ant and a
  // power lie in no slot, and keep their ids.
  [[nodiscard]] fight::CardId card_in(fight::CardId slot) const {
    return fight::is_in_deck(slot) ? order_[index_of(slot)] : slot;
  }
  [[nodiscard]] fight::CardId slot_of(fight::CardId card) const;
  // Blank until played, unless the deck is known.
  [[nodiscard]] const std::vector<cards::Card>& cards() const { return cards_; }

 private:
  struct Seal {
    int shuffle = 0;
    sync::Hash commitment;
  };
  struct Shuffle {
    fight::CardSet slots;
    fight::CardSet cards;
    Bytes commitments;
  };

  void seal(fight::CardSet slots, ByteView commitments);
  [[nodiscard]] fight::CardSet cards_in(fight::CardSet slots) const;
  Result<> open_first(fight::CardId slot, const Salt& salt, const pb::DuelStep_Opening& opening);
  Result<> open_again(fight::CardId slot, const Salt& salt, const pb::DuelStep_Opening& opening);

  DeckRule rule_;
  drafting::Offers offers_;
  const Pack* pack_ = nullptr;
  std::vector<cards::Card> cards_;
  std::vector<cards::Card> played_;
  Order order_ = first_order();
  Order next_order_ = order_;
  std::array<std::optional<Seal>, cards::max_deck_size> seals_;
  std::vector<Shuffle> shuffles_;
};

}  // namespace mythtrail::duel
