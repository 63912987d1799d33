#include "game/rules/cards/wording.h"

#include "base/words.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {
namespace {

struct SpecialWords {
  std::string_view name;
  std::string_view deed;
};

// In the order of Special.
constexpr SpecialWords special_words[] = {
    {"", ""},
    {to_tr("Sleep"), to_tr("put a monster to sleep, so that it misses its next turn and cannot taunt")},
    {to_tr("Confuse"), to_tr("confuse a monster, so that for two turns it may hit itself")},
    {to_tr("Weaken"), to_tr("halve a monster's attack")},
    {to_tr("Poison"), to_tr("poison a monster or hero, for 2 damage in each of their next 3 turns")},
};

effects::Words words_for(const Spell& spell) {
  return effects::All::with(spell.effect, [&](auto rule) { return rule.words(spell); });
}

}  // namespace

std::string context_of(const Card& card) {
  return "card " + card.id;
}

std::string context_of(const BuiltInDeck& deck) {
  return "deck " + deck.id;
}

std::string shown_name(const Card& card) {
  return translated(card.name, context_of(card).c_str());
}

std::string shown_story(const Card& card) {
  return translated(card.story, context_of(card).c_str());
}

std::string shown_name(const BuiltInDeck& deck) {
  return translated(deck.deck.name, context_of(deck).c_str());
}

std::string shown_story(const BuiltInDeck& deck) {
  return translated(deck.story, context_of(deck).c_str());
}

std::string name_of(Special special) {
  return translated(special_words[static_cast<int>(special)].name);
}

std::string rules_text(const Card& card) {
  if (const Spell* spell = card.spell()) return words_for(*spell).face;
  const Monster& monster = *card.monster();
  std::string text = monster.taunt ? tr("Taunt.") : "";
  if (monster.uses > 0) {
    text += (text.empty() ? "" : " ") +
            tr_n("{1}, {0} use.", "{1}, {0} uses.", monster.uses, name_of(monster.special));
  }
  return text;
}

std::string explanation(const Card& card) {
  if (const Spell* spell = card.spell()) {
    const effects::Words words = words_for(*spell);
    return fmt::format("{} {}", words.face, words.more);
  }
  const Monster& monster = *card.monster();
  std::string text = tr("Attacks once a turn for {} damage.", monster.attack);
  if (monster.taunt) text += " " + tr("While it is awake, enemy monsters must aim at it.");
  if (monster.uses > 0) {
    constexpr std::string_view how_often[] = {to_tr("Once"), to_tr("Twice"), to_tr("Three times")};
    text += " " + tr("{}, in place of an attack, it can pay 1 life to {}.",
                     translated(how_often[monster.uses - 1]),
                     translated(special_words[static_cast<int>(monster.special)].deed));
  }
  return text;
}

}  // namespace mythtrail::cards
