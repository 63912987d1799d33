#include "client/screens/play/cards/glossary_model.h"

#include "base/words.h"
#include "client/paint/cards/spell_look.h"
#include "game/rules/fight/state.h"

namespace mythtrail::screens {

std::vector<GlossaryEntry> glossary() {
  using paint::Icon;
  std::vector<GlossaryEntry> entries{
      {Icon::stars, tr("Stars"),
       tr("What a card costs. You get more each turn, up to {}, and can buy one for {} life, {} times a "
          "turn.",
          fight::max_stars_a_turn, fight::life_per_star, fight::max_sacrifices),
       "4"},
      {Icon::life, tr("Life"), tr("A monster at 0 leaves the fight. A hero at 0 has lost."), "5"},
      {Icon::attack, tr("Attack"), tr("The damage that a monster deals, once a turn. Nobody hits back."),
       "3"},
      {Icon::target, tr("Target"), tr("Your chosen card or monster can aim here.")},
      {Icon::taunt, tr("Taunt"),
       tr("While this monster is awake, enemy monsters must aim at it. Spells need not.")},
      {Icon::sleep, tr("Special"),
       tr("At a monster's top right: what it can do instead of attacking, and how often. It costs 1 life."),
       "2"},
      {Icon::sleep, tr("Sleep"), tr("A sleeping monster misses its next turn and cannot taunt.")},
      {Icon::confuse, tr("Confuse"), tr("For two turns, half of what the monster does lands on itself.")},
  };
  for (const paint::SpellLook& spell : paint::spell_looks())
    entries.push_back({spell.icon, translated(spell.term), spell.meaning(), std::string(spell.number)});
  return entries;
}

}  // namespace mythtrail::screens
