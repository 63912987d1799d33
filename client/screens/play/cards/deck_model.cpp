#include "client/screens/play/cards/deck_model.h"

#include <algorithm>

#include "base/words.h"
#include "game/rules/cards/price.h"
#include "game/rules/progress/deck_building.h"

namespace mythtrail::screens {

Result<device::DeckId> DeckModel::create(device::Device& device) {
  MT_ASSIGN(const auto decks, device::Decks(device).list());
  for (auto number = decks.size() + 1;; ++number) {
    const std::string name = tr("Deck {}", number);
    const bool taken = std::ranges::any_of(decks, [&](const auto& other) { return other.deck.name == name; });
    if (!taken) return device::Decks(device).create({.name = name});
  }
}

Result<> DeckModel::refresh() {
  MT_ASSIGN(deck_, device::Decks(device_).get(deck_.id));
  rows_.clear();
  for (const cards::Card& card : deck_.deck.cards) {
    const device::CardKey key = device::key_of(card);
    if (const auto row = std::ranges::find(rows_, key, &device::OwnedCard::key); row != rows_.end()) {
      ++row->copies;
    } else {
      rows_.push_back({key, card, 1});
    }
  }
  device::sort_by_price(rows_, cards::Rules::standard);
  return {};
}

int DeckModel::copies_of(device::CardKey key) const {
  const auto row = std::ranges::find(rows_, key, &device::OwnedCard::key);
  return row == rows_.end() ? 0 : row->copies;
}

Result<> DeckModel::add(const cards::Card& card) {
  cards::Deck edited = deck_.deck;
  edited.cards.push_back(card);
  return store(std::move(edited));
}

Result<> DeckModel::remove(const cards::Card& card) {
  cards::Deck edited = deck_.deck;
  if (const auto copy = std::ranges::find(edited.cards, card); copy != edited.cards.end())
    edited.cards.erase(copy);
  return store(std::move(edited));
}

Result<> DeckModel::rename(const std::string& name) {
  return store({name, deck_.deck.cards, deck_.deck.hero});
}

Result<> DeckModel::set_hero(const cards::Hero& hero) {
  return store({deck_.deck.name, deck_.deck.cards, hero.id});
}

Result<> DeckModel::fill_up() {
  MT_ASSIGN(const auto owned, device::Collection(device_).cards());
  std::vector<cards::Card> spare;
  for (const device::OwnedCard& row : owned) {
    spare.insert(spare.end(), std::max(0, row.copies - copies_of(row.key)), row.card);
  }
  return store(progress::filled_up(deck_.deck, std::move(spare)));
}

Result<> DeckModel::store(cards::Deck edited) {
  MT_TRY(device::Decks(device_).save({deck_.id, std::move(edited)}));
  return refresh();
}

const cards::Card* cover_of(const cards::Deck& deck) {
  const auto dearest = std::ranges::max_element(
      deck.cards, {}, [](const cards::Card& card) { return cards::stars(card, cards::Rules::standard); });
  return dearest == deck.cards.end() ? nullptr : &*dearest;
}

}  // namespace mythtrail::screens
