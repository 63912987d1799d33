#pragma once

#include <vector>

#include "game/device/cards/decks.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {

// One deck being edited. Each edit is stored at once; one that is refused changes nothing.
class DeckModel {
 public:
  DeckModel(device::Device& device, device::DeckId id) : device_(device), deck_{.id = id} {}

  // An empty deck, with a name that no other has.
  static Result<device::DeckId> create(device::Device& device);

  Result<> refresh();

  [[nodiscard]] const device::OwnedDeck& deck() const { return deck_; }
  [[nodiscard]] int size() const { return static_cast<int>(deck_.deck.cards.size()); }
  [[nodiscard]] const cards::Hero& hero() const { return *cards::find_hero(deck_.deck.hero); }
  // Each card once, with its copies in the deck, by stars and then by name.
  [[nodiscard]] const std::vector<device::OwnedCard>& rows() const { return rows_; }
  [[nodiscard]] int copies_of(device::CardKey key) const;

  Result<> add(const cards::Card& card);
  Result<> remove(const cards::Card& card);
  Result<> rename(const std::string& name);
  Result<> set_hero(const cards::Hero& hero);
  // Makes the deck complete with the player's other cards: see progress::filled_up.
  Result<> fill_up();

 private:
  Result<> store(cards::Deck edited);

  device::Device& device_;
  device::OwnedDeck deck_;
  std::vector<device::OwnedCard> rows_;
};

// The card that stands for a deck: its dearest. Null for an empty deck.
const cards::Card* cover_of(const cards::Deck& deck);

}  // namespace mythtrail::screens
