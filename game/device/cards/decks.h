// A player's decks.
#pragma once

#include "game/device/cards/collection.h"
#include "game/rules/cards/deck.h"

namespace mythtrail::device {

enum class DeckId : std::uint64_t {};
// In hexadecimal.
[[nodiscard]] std::string spell(DeckId id);

// It may be unfinished, so that an editor can store each tap.
struct OwnedDeck {
  DeckId id{};
  cards::Deck deck;

  [[nodiscard]] bool complete() const { return deck.cards.size() >= cards::min_deck_size; }
  bool operator==(const OwnedDeck&) const = default;
};

// There is always a complete deck. The starter deck is no change until it is edited, so a recovered device
// has one without writing over anything. If two devices each delete what the other kept, a fresh one appears.
class Decks {
 public:
  explicit Decks(Device& device) : device_(device) {}

  // By name.
  Result<std::vector<OwnedDeck>> list();
  Result<OwnedDeck> get(DeckId id);
  // By id or unambiguous name.
  Result<OwnedDeck> find(std::string_view typed);

  // These refuse, with the reason: a bad name or hero, too many cards, more copies than the player owns, and
  // anything that would leave no complete deck.
  Result<DeckId> create(const cards::Deck& deck);
  Result<> save(const OwnedDeck& edited);
  Result<> erase(DeckId id);

  // The deck that this device fights with. Always a complete one.
  Result<OwnedDeck> chosen();
  Result<> choose(DeckId id);

  // Gives the player the starter cards. However many of their devices do so, it counts once.
  Result<> grant_starter_cards();

  static sync::View view();

 private:
  Result<> check(const cards::Deck& deck);
  Result<> check_another_is_complete(DeckId id);

  Device& device_;
};

}  // namespace mythtrail::device
