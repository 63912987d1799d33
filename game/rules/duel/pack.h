// One player's secret: which card lies in which slot, at first and after each reshuffle.
#pragma once

#include <vector>

#include "game/rules/cards/deck.h"
#include "game/rules/fight/state.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::duel {

using Salt = FixedBytes<struct SaltTag, 16>;

// A card goes by the slot in which it started. This says, for each slot, which card is in it now.
using Order = std::array<fight::CardId, cards::max_deck_size>;
[[nodiscard]] Order first_order();

constexpr std::size_t index_of(fight::CardId id) {
  return static_cast<std::size_t>(id);
}

// To a card in a new deck, and to one that has been played before.
[[nodiscard]] sync::Hash commitment(const Salt& salt, const cards::Card& card);
[[nodiscard]] sync::Hash commitment(const Salt& salt, fight::CardId card);

// The inviter seals first. So that the guest cannot choose to suit, this hash stands in for the hero and the
// deck's size until the guest has sealed too.
[[nodiscard]] sync::Hash veil(const Salt& salt, std::string_view hero, std::size_t deck_size);

// Shuffles are numbered. Number 0 is that of the whole deck.
class Pack {
 public:
  // Puts `deck` into an order that only `key` tells. The key is fresh for each duel.
  static Pack shuffled(const sync::Key& key, const std::vector<cards::Card>& deck);
  // The pack that has this one's key and those commitments(), if it is made of `candidates`.
  [[nodiscard]] std::optional<Pack> matching(ByteView commitments,
                                             const std::vector<const cards::Card*>& candidates) const;
  // As a pb::DuelSecrets, which the winner shows.
  [[nodiscard]] Bytes encoded() const;
  static Result<Pack> decode(ByteView secrets);

  // By first slot.
  [[nodiscard]] const std::vector<cards::Card>& deck() const { return deck_; }
  [[nodiscard]] Salt salt(int shuffle, fight::CardId slot) const;
  [[nodiscard]] Bytes commitments() const;
  // As long as those of the largest deck. Nobody without the key can tell where commitments() end.
  [[nodiscard]] Bytes padded_commitments() const;
  [[nodiscard]] Salt veil_salt() const;

  // Spreads `cards` over as many `slots`, changes `order` to match, and returns the commitments.
  Bytes reshuffle(int shuffle, fight::CardSet slots, fight::CardSet cards, Order& order) const;

 private:
  Pack(const sync::Key& key, std::vector<cards::Card> deck) : key_(key), deck_(std::move(deck)) {}
  [[nodiscard]] std::vector<fight::CardId> mixed(int shuffle, fight::CardSet cards) const;

  sync::Key key_;
  std::vector<cards::Card> deck_;
};

// The slots of a deck of `size` cards.
[[nodiscard]] constexpr fight::CardSet first_slots(std::size_t size) {
  return {(std::uint32_t{1} << size) - 1};
}

}  // namespace mythtrail::duel
