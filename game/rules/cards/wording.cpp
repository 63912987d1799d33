#include "game/rules/cards/wording.h"

#include "base/words.h"
#include "game/rules/cards/standard.h"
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

std::string with_tribe(std::string_view words, Tribe tribe) {
  const std::string name = name_of(tribe);
  return words.empty() ? "" : translated_format(nullptr, words, fmt::make_format_args(name));
}

void add_sentence(std::string& text, const std::string& sentence) {
  if (!sentence.empty()) text += text.empty() ? sentence : " " + sentence;
}

std::string text_of(const Design& design) {
  std::string text;
  for (const Keyword keyword : design.keywords) add_sentence(text, name_of(keyword) + ".");
  for (const Ability& ability : design.abilities) add_sentence(text, rules_text(ability, design.tribe));
  return text;
}

std::string explanation_of(const Design& design) {
  std::string text;
  if (design.is_monster)
    text = tr("It deals {} damage when it attacks, and when it strikes back.", design.attack);
  for (const Keyword keyword : design.keywords) add_sentence(text, meaning_of(keyword));
  for (const Ability& ability : design.abilities) {
    add_sentence(text, rules_text(ability, design.tribe));
    add_sentence(text, explanation(ability, design.tribe));
  }
  return text;
}

}  // namespace

std::string context_of(const Card& card) {
  return "card " + card.id;
}

std::string context_of(const BuiltInDeck& deck) {
  return "deck " + deck.id;
}

std::string context_of(const Hero& hero) {
  return "hero " + hero.id;
}

std::string shown_name(const Hero& hero) {
  return translated(hero.name, context_of(hero).c_str());
}

std::string shown_story(const Hero& hero) {
  return translated(hero.story, context_of(hero).c_str());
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

std::string name_of(Tribe tribe) {
  return translated(row_of(tribe).name);
}

std::string name_of(Keyword keyword) {
  return translated(row_of(keyword).name);
}

std::string name_of(Effect effect) {
  return translated(row_of(effect).name);
}

std::string name_of(Trigger trigger, Tribe tribe) {
  return with_tribe(row_of(trigger).label, tribe);
}

std::string name_of(Target target, Tribe tribe) {
  return with_tribe(row_of(target).words, tribe);
}

std::string meaning_of(Tribe tribe) {
  return translated(row_of(tribe).meaning);
}

std::string meaning_of(Keyword keyword) {
  return translated(row_of(keyword).meaning);
}

std::string meaning_of(Effect effect) {
  const std::string_view meaning = effects::All::with(effect, [](auto rule) { return rule.meaning; });
  return meaning.empty() ? "" : translated(meaning);
}

std::string meaning_of(Trigger trigger, Tribe tribe) {
  return with_tribe(row_of(trigger).meaning, tribe);
}

std::string meaning_of(Target target, Tribe tribe) {
  return with_tribe(row_of(target).meaning, tribe);
}

std::string rules_text(const Ability& ability, Tribe tribe) {
  const std::string whom = name_of(ability.target, tribe);
  const std::string deed =
      effects::All::with(ability.effect, [&](auto rule) { return rule.deed(ability.amount, whom); });
  return ability.when == Trigger::cast ? deed : fmt::format("{}: {}", name_of(ability.when, tribe), deed);
}

std::string explanation(const Ability& ability, Tribe tribe) {
  std::string text = meaning_of(ability.when, tribe);
  add_sentence(text, meaning_of(ability.target, tribe));
  add_sentence(text, meaning_of(ability.effect));
  return text;
}

std::string rules_text(const Card& card, Rules rules) {
  if (rules == Rules::standard) return text_of(design_of(card));
  if (const Spell* spell = card.spell()) return words_for(*spell).face;
  const Monster& monster = *card.monster();
  std::string text = monster.taunt ? tr("Taunt.") : "";
  if (monster.uses > 0) {
    text += (text.empty() ? "" : " ") +
            tr_n("{1}, {0} use.", "{1}, {0} uses.", monster.uses, name_of(monster.special));
  }
  return text;
}

std::string explanation(const Card& card, Rules rules) {
  if (rules == Rules::standard) return explanation_of(design_of(card));
  if (const Spell* spell = card.spell()) {
    const effects::Words words = words_for(*spell);
    return fmt::format("{} {}", words.face, words.more);
  }
  const Monster& monster = *card.monster();
  std::string text = tr("Attacks once a turn for {} damage.", monster.attack);
  if (monster.taunt) text += " " + meaning_of(Keyword::taunt);
  if (monster.uses > 0) {
    constexpr std::string_view how_often[] = {to_tr("Once"), to_tr("Twice"), to_tr("Three times")};
    text += " " + tr("{}, in place of an attack, it can pay 1 life to {}.",
                     translated(how_often[monster.uses - 1]),
                     translated(special_words[static_cast<int>(monster.special)].deed));
  }
  return text;
}

}  // namespace mythtrail::cards
