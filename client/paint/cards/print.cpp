#include "client/paint/cards/print.h"

#include <fmt/format.h>

#include <algorithm>

#include "client/paint/art.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::paint {
namespace {

bool is_power(const cards::Card& card) {
  return std::ranges::count(cards::heroes(), card, &cards::Hero::power) > 0;
}

// It shows the amount, unless that is a percentage or nothing.
Sign sign_of(const cards::Spell& deed) {
  const bool counts = deed.amount > 0 && deed.effect != cards::Effect::scale_attack;
  return {icon_of(deed), counts ? std::to_string(deed.amount) : ""};
}

Text words_of(const cards::Design& design) {
  Text words;
  for (const cards::Keyword keyword : design.keywords) {
    if (!words.empty()) words += " ";
    words += Text(cards::name_of(keyword) + ".").colored(theme::red.darker(0.35));
  }
  for (const std::string& sentence : cards::ability_sentences(design)) {
    if (!words.empty()) words += design.is_monster ? " " : "\n";
    words += sentence;
  }
  return words;
}

void add_classic_parts(Print& print, const cards::Card& card) {
  print.words = cards::rules_text(card, cards::Rules::classic);
  print.fewest_words = print.words;
  if (const cards::Spell* spell = card.spell()) print.deeds = {sign_of(*spell)};
  if (print.face.uses > 0) print.deeds = {{icon_of(print.face.special), std::to_string(print.face.uses)}};
}

void add_standard_parts(Print& print, const cards::Card& card) {
  print.words = words_of(print.face);
  print.fewest_words = print.face.abilities.empty()
                           ? print.words
                           : Text(fmt::to_string(fmt::join(cards::ability_sentences(print.face), " ")));
  for (const cards::Ability& ability : print.face.abilities)
    print.deeds.push_back(sign_of({ability.effect, ability.amount}));
  if (const cards::BuiltIn* facts = cards::built_in_facts(card)) print.rarity = facts->rarity;
  print.is_power = is_power(card);
}

}  // namespace

Print print_of(const cards::Card& card, cards::Rules rules) {
  Print print{.face = printed_face(card, rules)};
  for (const cards::Keyword keyword : print.face.keywords) print.keywords.push_back({icon_of(keyword)});
  rules == cards::Rules::standard ? add_standard_parts(print, card) : add_classic_parts(print, card);
  return print;
}

fight::Face printed_face(const cards::Card& card, cards::Rules rules) {
  return is_power(card) ? fight::face_of(cards::design_of(card), cards::power_stars)
                        : fight::face_of(card, rules);
}

Color color_of(const cards::Card& card, cards::Rules rules) {
  if (rules != cards::Rules::standard) return art_color(card.picture);
  return icon_of(cards::design_of(card).tribe).color;
}

}  // namespace mythtrail::paint
