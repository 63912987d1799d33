#include "game/rules/expedition/bosses.h"

#include "base/words.h"

namespace mythtrail::expedition {
namespace {

constexpr fight::Perks doing(cards::Trigger when, cards::Effect effect, std::uint8_t amount,
                             cards::Target target) {
  return {.abilities = {{when, effect, amount, target}}};
}

}  // namespace

std::span<const Boss> bosses() {
  using enum Rank;
  using enum cards::Tribe;
  using enum cards::Trigger;
  using enum cards::Effect;
  using enum cards::Target;
  static constexpr Boss all[] = {
      {"queen", to_tr("Queen Nibble"), "fire-ant", first_boss, wild, to_tr("Royal Guard"),
       doing(fight_begins, summon, 2, own_hero), 6},
      {"grumble", to_tr("Old Grumble"), "troll", first_boss, stone, to_tr("Thick Hide"),
       doing(friend_joins, heal, 1, newcomer)},
      {"inkbeard", to_tr("Inkbeard"), "tentacle", first_boss, sea, to_tr("Many Arms"), {.cards = 3}, 4},
      {"sooty", to_tr("Sooty"), "goblin-torch", first_boss, fire, to_tr("Flying Sparks"),
       doing(turn_ends, damage, 1, rival_hero)},
      {"silk", to_tr("Madam Silk"), "spider", second_boss, night, to_tr("Last Bite"),
       doing(friend_falls, damage, 2, rival_hero)},
      {"frostfoot", to_tr("Frostfoot"), "yeti", second_boss, sea, to_tr("Icy Breath"),
       doing(turn_ends, lower_attack, 1, strongest_enemy), -4},
      {"greymane", to_tr("Greymane"), "dark-wolf", second_boss, wild, to_tr("Hunting Howl"),
       doing(friend_joins, raise_attack, 1, newcomer), 4},
      {"mudbelly", to_tr("Mudbelly"), "mud-giant", second_boss, stone, to_tr("Mud Bath"),
       doing(turn_ends, heal, 3, own_hero)},
      {"rattle", to_tr("King Rattle"), "lich", last_boss, night, to_tr("Bone Magic"),
       doing(friend_falls, grow, 1, friends)},
      {"scorch", to_tr("Lord Scorch"), "drake-inferno", last_boss, fire, to_tr("Rain of Fire"),
       doing(turn_ends, damage, 2, enemies), -4},
      {"maelstrom", to_tr("Maelstrom"), "sea-serpent", last_boss, sea, to_tr("Rising Tide"), {.stars = 2}, 6},
      {"ironbrow", to_tr("Ironbrow"), "dwarf-lord", last_boss, stone, to_tr("Shield Wall"),
       doing(friend_joins, shield, 0, newcomer), 6},
  };
  return all;
}

}  // namespace mythtrail::expedition
