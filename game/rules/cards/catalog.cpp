#include "game/rules/cards/catalog.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "game/content/files.h"
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/design_file.h"
#include "game/rules/cards/standard.h"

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

std::vector<std::string_view> design_keys_and(std::initializer_list<std::string_view> more) {
  std::vector<std::string_view> keys = design_keys();
  keys.insert(keys.end(), more);
  return keys;
}

struct Entry {
  const Card* card;
  BuiltIn facts;
};

// By id.
const std::map<std::string, Entry>& entries() {
  static const std::map<std::string, Entry> by_id = [] {
    std::map<std::string, Entry> all;
    const auto keys = design_keys_and({"attack", "life", "taunt", "rarity"});
    read_folder("designs/", [&](const files::Value& root) {
      for (const auto& [id, value] : root.entries()) {
        const files::Fields fields = value.fields(keys);
        const auto rarity =
            static_cast<Rarity>(fields["rarity"].one_of({"common", "rare", "epic"}).value_or(0));
        all[id] = {find_card(id), {read_design(value, fields).value_or(Design{}), rarity}};
        MT_CHECK(all[id].card != nullptr);
      }
    });
    return all;
  }();
  return by_id;
}

Card card_with(const Design& design, Card card) {
  set_design(card, design);
  return card;
}

Hero read_hero(const files::Value& item) {
  const files::Fields fields = item.fields({"id", "name", "picture", "story", "tribe", "power"});
  const files::Fields power = fields.required("power").fields({"name", "picture", "abilities"});
  const std::string id = fields.required("id").text();
  return {id,
          fields.required("name").text(),
          fields.required("picture").text(),
          fields["story"].text(),
          std::ranges::find(tribes(), fields.required("tribe").text(), &TribeRow::key)->tribe,
          card_with(read_design(item, power).value(),
                    {id + "-power", power.required("name").text(), power["picture"].text()})};
}

const std::vector<BuiltInDeck>& built_in_decks() {
  static const std::vector<BuiltInDeck> decks = [] {
    std::vector<BuiltInDeck> all;
    read_folder("decks/", [&](const files::Value& root) {
      const files::Fields fields =
          root.fields({"id", "name", "story", "picture", "hero", "cards", "former_cards"});
      all.push_back({fields.required("id").text(),
                     fields["story"].text(),
                     fields["picture"].text(),
                     {fields.required("name").text(),
                      read_deck_cards(fields.required("cards"), built_in_cards()), fields["hero"].text()},
                     read_deck_cards(fields["former_cards"], built_in_cards())});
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

const BuiltIn* built_in_facts(const Card& card) {
  const auto found = entries().find(card.id);
  return found != entries().end() && *found->second.card == card ? &found->second.facts : nullptr;
}

const Card& ant_card() {
  static const Card card = card_with(ant_design, {"little-ant", "Little Ant", "ant"});
  return card;
}

const std::vector<Hero>& heroes() {
  static const std::vector<Hero> all = [] {
    std::vector<Hero> read;
    read_folder("heroes", [&](const files::Value& root) {
      for (const files::Value& item : root.items()) read.push_back(read_hero(item));
    });
    return read;
  }();
  return all;
}

const Hero* find_hero(std::string_view id) {
  return id.empty() ? &heroes().front() : find_by_id(heroes(), id);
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
