#include "client/screens/play/cards/glossary_model.h"

#include "base/words.h"
#include "game/rules/fight/state.h"

namespace mythtrail::screens {

std::vector<GlossaryEntry> glossary() {
  using enum paint::Icon;
  return {
      {stars, tr("Stars"),
       tr("What a card costs. You get more each turn, up to {}, and can buy one for {} life, {} times a "
          "turn.",
          fight::max_stars_a_turn, fight::life_per_star, fight::max_sacrifices),
       "4"},
      {life, tr("Life"), tr("A monster at 0 leaves the fight. A hero at 0 has lost."), "5"},
      {attack, tr("Attack"), tr("The damage that a monster deals, once a turn. Nobody hits back."), "3"},
      {target, tr("Target"), tr("Your chosen card or monster can aim here.")},
      {taunt, tr("Taunt"),
       tr("While this monster is awake, enemy monsters must aim at it. Spells need not.")},
      {sleep, tr("Special"),
       tr("At a monster's top right: what it can do instead of attacking, and how often. It costs 1 life."),
       "2"},
      {sleep, tr("Sleep"), tr("A sleeping monster misses its next turn and cannot taunt.")},
      {confuse, tr("Confuse"), tr("For two turns, half of what the monster does lands on itself.")},
      {poison, tr("Poison"),
       tr("Hurts as the victim's turn begins. On a victim, the number is the damage still to come."), "6"},
      {weaken, tr("Weaken"), tr("Less attack, until the monster is cleansed.")},
      {strengthen, tr("Strengthen"), tr("More attack, until the monster is cleansed.")},
      {damage, tr("Damage"), tr("Takes life from a monster or a hero.")},
      {heal, tr("Heal"),
       tr("Gives life. A hero stops at {}, but a monster can keep growing.", fight::hero_life)},
      {cleanse, tr("Cleanse"), tr("Washes off sleep, confusion, poison and changes of attack.")},
      {draw, tr("Draw"), tr("More cards from your pile. A hand holds {}.", fight::max_hand)},
  };
}

}  // namespace mythtrail::screens
