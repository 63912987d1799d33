#include "game/rules/cards/wording.h"

#include <algorithm>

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

// A face has two short lines, so it drops what words it can.
std::string short_name_of(Target target, Tribe tribe) {
  switch (target) {
    case Target::own_hero:
      return tr_as("as object", "you");
    case Target::rival_hero:
      return tr_as("a target on a card", "the rival");
    case Target::weakest_friend:
      return tr_as("a target on a card", "weakest friend");
    case Target::weakest_enemy:
      return tr_as("a target on a card", "weakest enemy");
    case Target::strongest_enemy:
      return tr_as("a target on a card", "strongest enemy");
    default:
      return name_of(target, tribe);
  }
}

std::string noun_of(const Ability& ability) {
  return effects::All::with(ability.effect, [&](auto rule) { return rule.noun(ability.amount); });
}

std::string as_sentence(std::string words) {
  if (words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

// The one choice of a spell that is aimed twice must suit both effects.
Target shared_target(const Design& design) {
  return design.abilities[0].target == Target::chosen ? design.abilities[1].target
                                                      : design.abilities[0].target;
}

std::string text_of(const Design& design) {
  std::string text;
  for (const Keyword keyword : design.keywords) add_sentence(text, name_of(keyword) + ".");
  for (const std::string& sentence : ability_sentences(design)) add_sentence(text, sentence);
  return text;
}

std::string explanation_of(const Design& design) {
  std::string text;
  if (design.is_monster)
    text = tr("It deals {} damage when it attacks, and when it strikes back.", design.attack);
  for (const Keyword keyword : design.keywords) add_sentence(text, meaning_of(keyword));
  for (const std::string& sentence : ability_sentences(design)) add_sentence(text, sentence);
  for (const Ability& ability : design.abilities) {
    for (const std::string& meaning :
         {meaning_of(ability.when, design.tribe), meaning_of(ability.target, design.tribe),
          meaning_of(ability.effect)}) {
      if (text.find(meaning) == std::string::npos) add_sentence(text, meaning);
    }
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

std::string deed_text(const Ability& ability, const std::string& whom) {
  return effects::All::with(ability.effect, [&](auto rule) { return rule.deed(ability.amount, whom); });
}

std::string rules_text(const Ability& ability, Tribe tribe) {
  const std::string noun = ability.target == Target::itself ? noun_of(ability) : "";
  const std::string deed =
      noun.empty() ? deed_text(ability, short_name_of(ability.target, tribe)) : as_sentence(noun + ".");
  return ability.when == Trigger::cast ? deed : fmt::format("{}: {}", name_of(ability.when, tribe), deed);
}

bool has_one_target(const Design& design) {
  if (design.abilities.size() < 2) return false;
  const auto is_aimed = [](const Ability& ability) {
    return ability.target == Target::chosen || ability.target == Target::chosen_monster;
  };
  if (std::ranges::all_of(design.abilities, is_aimed)) return true;
  // The first effect may change who is the weakest or the strongest.
  const Target target = design.abilities[0].target;
  return target == design.abilities[1].target && target != Target::weakest_friend &&
         target != Target::weakest_enemy && target != Target::strongest_enemy;
}

std::vector<std::string> ability_sentences(const Design& design) {
  std::vector<std::string> sentences;
  for (const Ability& ability : design.abilities) sentences.push_back(rules_text(ability, design.tribe));
  if (sentences.size() < 2) return sentences;

  const Ability& first = design.abilities[0];
  const Ability& second = design.abilities[1];
  const auto whom = [&](Target target) { return short_name_of(target, design.tribe); };
  if (has_one_target(design)) {
    if (!noun_of(first).empty() && !noun_of(second).empty())
      return {
          as_sentence(tr("{} and {} for {}.", noun_of(first), noun_of(second), whom(shared_target(design))))};
    // Drawing and calling name no target that the other effect could refer to.
    if (shared_target(design) == Target::own_hero) return sentences;
    return {deed_text(first, whom(shared_target(design))),
            deed_text(second, tr_as("a target on a card", "the same"))};
  }
  if (first.effect != Effect::damage || second.effect != Effect::damage) return sentences;
  return {tr("{} damage to {}, {} to {}.", int{first.amount}, whom(first.target), int{second.amount},
             whom(second.target))};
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
