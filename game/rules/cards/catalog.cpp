#include "game/rules/cards/catalog.h"

#include <algorithm>

#include "base/text.h"
#include "game/content/files.h"
#include "game/rules/cards/card_file.h"

namespace mythtrail::cards {
namespace {

// The content is part of the program, so a fault in it is a bug.
void insist_on(const files::Faults& faults, const content::File& file) {
  if (const Result<void> verdict = faults.verdict(file.path); !verdict) {
    check_failed(verdict.error().message.c_str(), __FILE__, __LINE__);
  }
}

// Calls read(root) for each built-in file of `folder`.
template <typename Read>
void read_folder(std::string_view folder, Read read) {
  for (const content::File& file : content::files()) {
    if (!file.path.starts_with(folder) || !file.path.ends_with(".yaml")) continue;
    files::Document document(file.bytes);
    read(document.root());
    insist_on(document.faults(), file);
  }
}

template <typename Item>
const Item* find_by_id(const std::vector<Item>& items, std::string_view id) {
  const std::string wanted = folded(id);
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.id == wanted; });
  return found == items.end() ? nullptr : &*found;
}

const std::vector<BuiltInDeck>& built_in_decks() {
  static const std::vector<BuiltInDeck> decks = [] {
    std::vector<BuiltInDeck> all;
    read_folder("decks/", [&](const files::Value& root) {
      const files::Fields fields = root.fields({"id", "name", "story", "picture", "cards"});
      all.push_back(
          {fields.required("id").text(),
           fields["story"].text(),
           fields["picture"].text(),
           {fields.required("name").text(), read_deck_cards(fields.required("cards"), built_in_cards())}});
    });
    return all;
  }();
  return decks;
}

}  // namespace

const std::vector<Card>& built_in_cards() {
  static const std::vector<Card> cards = [] {
    std::vector<Card> all;
    read_folder("cards/", [&](const files::Value& root) {
      for (Card& card : read_cards(root.fields({"cards"}).required("cards"))) all.push_back(std::move(card));
    });
    return all;
  }();
  return cards;
}

const Card* find_card(std::string_view id) {
  return find_by_id(built_in_cards(), id);
}

const BuiltInDeck* find_deck(std::string_view id) {
  return find_by_id(built_in_decks(), id);
}

const Deck& starter_deck() {
  const BuiltInDeck* starter = find_deck("starter");
  MT_CHECK(starter != nullptr);
  return starter->deck;
}

const std::vector<BuiltInDeck>& enemy_decks() {
  static const std::vector<BuiltInDeck> decks = [] {
    std::vector<BuiltInDeck> enemies = built_in_decks();
    std::erase_if(enemies, [](const BuiltInDeck& deck) {
      return deck.id == "starter" || deck.id.starts_with("tutorial");
    });
    return enemies;
  }();
  return decks;
}

}  // namespace mythtrail::cards
