#include "game/cards/wording.h"

namespace mythtrail::cards {
namespace {

struct SpecialWords {
  std::string_view name;
  std::string_view deed;
};

// In the order of Special.
constexpr SpecialWords special_words[] = {
    {"", ""},
    {"Sleep", "put a monster to sleep, so that it misses its next turn and cannot taunt"},
    {"Confuse", "confuse a monster, so that for two turns it may hit itself"},
    {"Weaken", "halve a monster's attack"},
    {"Poison", "poison a monster or hero, for 2 damage in each of their next 3 turns"},
};

struct SpellWords {
  std::string face;
  std::string_view more;
};

SpellWords words_for(const Spell& spell) {
  switch (spell.effect) {
    case Effect::damage:
      return {fmt::format("Deal {} damage.", spell.amount),
              "Aim at any monster or hero. Taunt does not stop spells."};
    case Effect::poison:
      return {fmt::format("Poison: {} damage a turn, for {} turns.", spell.amount / spell.turns, spell.turns),
              "It hurts a monster or hero as their turn begins. Poisons add up."};
    case Effect::lower_attack:
      return {fmt::format("A monster loses {} attack.", spell.amount),
              "It lasts until the monster is cleansed."};
    case Effect::raise_attack:
      return {fmt::format("A monster gains {} attack.", spell.amount),
              "It lasts until the monster is cleansed."};
    case Effect::scale_attack:
      return {spell.amount < 100   ? "Halve a monster's attack."
              : spell.amount < 200 ? "A monster's attack grows by half."
                                   : "Double a monster's attack.",
              "Halves round up. It lasts until the monster is cleansed."};
    case Effect::draw:
      return {fmt::format("Draw {} cards.", spell.amount),
              "Aim at your hero. A hand holds ten cards at most."};
    case Effect::cleanse:
      return {"Remove all effects from a monster or hero.",
              "It ends sleep, confusion and poison, and undoes every change of attack, good or bad."};
    case Effect::heal:
      return {fmt::format("Heal {} life.", spell.amount),
              "A hero stops at 30. A monster can grow past its printed life."};
  }
  return {};
}

}  // namespace

std::string_view name_of(Special special) {
  return special_words[static_cast<int>(special)].name;
}

std::string rules_text(const Card& card) {
  if (const Spell* spell = card.spell()) return words_for(*spell).face;
  const Monster& monster = *card.monster();
  std::string text = monster.taunt ? "Taunt." : "";
  if (monster.uses > 0) {
    text += fmt::format("{}{}, {} {}.", text.empty() ? "" : " ", name_of(monster.special), monster.uses,
                        monster.uses == 1 ? "use" : "uses");
  }
  return text;
}

std::string explanation(const Card& card) {
  if (const Spell* spell = card.spell()) {
    const SpellWords words = words_for(*spell);
    return fmt::format("{} {}", words.face, words.more);
  }
  const Monster& monster = *card.monster();
  std::string text = fmt::format("Attacks once a turn for {} damage.", monster.attack);
  if (monster.taunt) text += " While it is awake, enemy monsters must aim at it.";
  if (monster.uses > 0) {
    constexpr std::string_view how_often[] = {"Once", "Twice", "Three times"};
    text += fmt::format(" {}, in place of an attack, it can pay 1 life to {}.", how_often[monster.uses - 1],
                        special_words[static_cast<int>(monster.special)].deed);
  }
  return text;
}

}  // namespace mythtrail::cards
