#include "game/rules/cards/card_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "game/rules/cards/deck.h"
#include "game/rules/cards/design_file.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"

namespace mythtrail::cards {
namespace {

using Keys = std::vector<std::string_view>;

// High enough that the price, with its better message, is what refuses a monster.
constexpr int max_typed_strength = 999;

constexpr std::pair<std::string_view, Special> special_keys[] = {{"sleep", Special::sleep},
                                                                 {"confuse", Special::confuse},
                                                                 {"weaken", Special::weaken},
                                                                 {"poison", Special::poison}};

Keys spell_keys() {
  Keys keys;
  for (const SpellPrice& row : spell_prices()) {
    if (keys.empty() || keys.back() != row.key) keys.push_back(row.key);
  }
  return keys;
}

Keys card_keys() {
  Keys keys{"id", "name", "picture", "story", "attack", "life", "taunt", "sleep", "confuse", "weaken"};
  for (const Keys& more : {spell_keys(), design_keys()}) keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

// A spell's value as the price table spells it: "× 1,5" is "x1.5", and "+2" and "2.0" are "2".
std::string table_spelling(std::string_view typed) {
  std::string value = folded(typed);
  std::erase(value, ' ');
  std::replace(value.begin(), value.end(), ',', '.');
  if (constexpr std::string_view times = "×"; value.starts_with(times)) value.replace(0, times.size(), "x");
  if (value.starts_with('+')) value.erase(0, 1);
  if (value.ends_with('x')) std::rotate(value.begin(), value.end() - 1, value.end());
  if (value.ends_with(".0")) value.resize(value.size() - 2);
  if (value.size() > 1 && value.starts_with('0')) value.erase(0, 1);
  return value == "yes" || value == "on" ? "true" : value;
}

// A card filled in from a template or a table says `taunt: no` or `damage: 0` for what it lacks.
bool is_given(const files::Value& value) {
  if (!value.is_text()) return bool(value);
  const std::string word = table_spelling(value.text());
  return word != "0" && word != "false" && word != "no" && word != "off";
}

Monster read_monster(const files::Fields& fields) {
  Monster monster;
  monster.attack = fields.required("attack").integer(0, max_typed_strength).value_or(0);
  monster.life = fields.required("life").integer(1, max_typed_strength).value_or(1);
  monster.taunt = fields["taunt"].flag().value_or(false);
  for (const auto& [key, special] : special_keys) {
    const int uses = is_given(fields[key]) ? fields[key].integer(0, 3).value_or(0) : 0;
    if (uses == 0) continue;
    if (monster.uses > 0) fields[key].fault(tr("A monster has at most one special. Remove all but one."));
    monster.special = special;
    monster.uses = uses;
  }
  for (const std::string_view key : spell_keys()) {
    if (key != "poison" && is_given(fields[key])) {
      fields[key].fault(
          tr("A card with attack or life is a monster, and only a spell has \"{}\". Remove one or the other.",
             key));
    }
  }
  return monster;
}

Spell read_spell(const files::Value& card, const files::Fields& fields) {
  const Spell stand_in = spell_prices().front().spell;
  Keys given = spell_keys();
  std::erase_if(given, [&](std::string_view key) { return !is_given(fields[key]); });
  if (given.empty()) {
    card.fault(
        tr("This card does nothing. Give it attack and life, or one of: {}.", fmt::join(spell_keys(), ", ")));
    return stand_in;
  }
  if (given.size() > 1) {
    card.fault(
        tr("A spell has exactly one effect, and this one has {}. Keep one.", fmt::join(given, tr(" and "))));
    return stand_in;
  }

  const files::Value value = fields[given.front()];
  const std::string typed = value.text();
  Keys allowed;
  for (const SpellPrice& row : spell_prices()) {
    if (row.key != given.front()) continue;
    if (row.value == table_spelling(typed)) return row.spell;
    allowed.push_back(row.value);
  }
  if (value.is_text()) {
    value.fault(tr("A spell's \"{}\" cannot be {}. Write one of: {}.", given.front(), files::quoted(typed),
                   fmt::join(allowed, ", ")));
  }
  return stand_in;
}

// A card with any key of a design has no special, and says all that it does under `abilities`.
void read_designed_card(const files::Value& value, const files::Fields& fields, Card& card) {
  Keys classic_only = spell_keys();
  classic_only.insert(classic_only.end(), {"sleep", "confuse", "weaken"});
  for (const std::string_view key : classic_only) {
    if (!is_given(fields[key])) continue;
    return fields[key].fault(tr(
        "A card with a tribe, a keyword or abilities cannot have \"{}\" here. Write it under \"abilities\".",
        key));
  }
  if (const std::optional<Design> design = read_design(value, fields)) set_design(card, *design);
}

Card read_card(const files::Value& value, const Keys& keys) {
  const files::Fields fields = value.fields(keys);
  Card card{fields.required("id").text(), fields.required("name").text(), fields["picture"].text(),
            fields["story"].text()};
  if (!value.is_map()) return card;

  const auto has_any = [&](const Keys& some) {
    return std::ranges::any_of(some, [&](std::string_view key) { return is_given(fields[key]); });
  };
  if (has_any(design_keys())) {
    read_designed_card(value, fields, card);
  } else if (has_any({"attack", "life", "taunt", "sleep", "confuse", "weaken"})) {
    card.kind = read_monster(fields);
  } else {
    card.kind = read_spell(value, fields);
  }
  if (card.id.empty() || card.name.empty()) return card;
  if (const Result<void> sound = check(card); !sound) value.fault(sound.error().message);
  return card;
}

}  // namespace

std::vector<Card> read_cards(const files::Value& list) {
  const Keys keys = card_keys();
  std::vector<Card> cards;
  std::map<std::string, int> first_line;
  for (const files::Value& item : list.items()) {
    Card card = read_card(item, keys);
    if (card.id.empty()) continue;
    if (const auto [first, fresh] = first_line.emplace(folded(card.id), item.line()); fresh) {
      cards.push_back(std::move(card));
    } else {
      item.fault(tr("The card on line {} already has the id {}. Give each card its own.", first->second,
                    files::quoted(card.id)));
    }
  }
  return cards;
}

Result<CardFile> read_card_file(std::string_view bytes, std::string_view file_name) {
  files::Document document(bytes);
  const files::Value root = document.root();
  std::vector<Card> cards;
  bool has_list = false;
  for (const auto& [key, value] : root.entries()) {
    if (folded(key) != "cards") continue;
    has_list = true;
    cards = read_cards(value);
  }
  if (root.is_map() && !has_list) {
    root.fault(tr("The file has no \"cards\" list. Begin one with `cards:`, and list the cards below it."));
  }
  MT_TRY(document.faults().verdict(file_name));
  return CardFile{std::move(cards), document.warnings().lines(file_name)};
}

std::vector<Card> read_deck_cards(const files::Value& list, const std::vector<Card>& known) {
  if (!list) return {};
  std::map<std::string, const Card*> by_id;
  Keys ids;
  for (const Card& card : known) {
    by_id.emplace(folded(card.id), &card);
    ids.push_back(card.id);
  }

  std::vector<Card> deck;
  std::size_t size = 0;
  const auto add = [&](const files::Value& where, const std::string& id, int copies) {
    size += copies;
    if (id.empty() || size > max_deck_size) return;
    if (const auto found = by_id.find(folded(id)); found != by_id.end()) {
      deck.insert(deck.end(), copies, *found->second);
    } else {
      const std::string guess = files::suggestion(id, ids);
      where.fault(tr("There is no card with the id {}.{}", files::quoted(id),
                     guess.empty() ? tr(" Name a built-in card, or add it under \"cards\".") : guess));
    }
  };
  if (list.is_map()) {
    for (const auto& [id, copies] : list.entries())
      add(copies, id, copies.integer(0, max_deck_size).value_or(1));
  } else {
    for (const files::Value& item : list.items()) add(item, item.text(), 1);
  }
  if (size < min_deck_size || size > max_deck_size) {
    list.fault(
        tr("A deck has {} to {} cards, and this one has {}. Name a card once for each copy, or write `id: "
           "copies`.",
           min_deck_size, max_deck_size, size));
  }
  return deck;
}

}  // namespace mythtrail::cards
