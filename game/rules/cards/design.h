// What a card does under the standard rules, as data. grammar.h says which designs may exist, and what
// their parts mean. All the numbers of these enums are stored.
#pragma once

#include <cstdint>

#include "game/rules/cards/small.h"

namespace mythtrail::cards {

// What is done, with an amount. Each has its rule in game/rules/effects.
enum class Effect : std::uint8_t {
  damage = 1,
  poison = 2,
  lower_attack = 3,
  raise_attack = 4,
  scale_attack = 5,  // The amount is a percentage: 50, 150 or 200.
  draw = 6,
  cleanse = 7,
  heal = 8,
  grow = 9,
  shield = 10,
  sleep = 11,
  confuse = 12,
  summon = 13,
  banish = 14,
};

// When it is done.
enum class Trigger : std::uint8_t {
  cast = 0,  // The only one for a spell or a hero's power.
  arrives = 1,
  arrives_to_kin = 2,
  falls = 3,
  attacks = 4,
  hurt = 5,
  turn_ends = 6,
  kin_joins = 7,
  friend_joins = 8,
  friend_falls = 9,
  spell_cast = 10,
  sacrifice = 11,
  fight_begins = 12,  // Only for a perk.
};

// To whom it is done. No target is left to chance, and only a spell or a power asks the player for one.
enum class Target : std::uint8_t {
  chosen = 0,
  chosen_monster = 1,
  itself = 2,
  newcomer = 3,
  own_hero = 4,
  weakest_friend = 5,
  friends = 6,
  kin = 7,
  rival_hero = 8,
  weakest_enemy = 9,
  strongest_enemy = 10,
  enemies = 11,
  all_monsters = 12,
};

enum class Tribe : std::uint8_t { none = 0, wild = 1, fire = 2, sea = 3, stone = 4, night = 5 };

enum class Keyword : std::uint8_t { taunt = 0, swift = 1, shield = 2, thorns = 3, ranged = 4, drain = 5 };
using Keywords = SmallSet<Keyword, std::uint8_t>;

struct Ability {
  Trigger when = Trigger::cast;
  Effect effect = Effect::damage;
  std::uint8_t amount = 0;  // For poison, the damage in each turn. 0 for an effect that has no amount.
  Target target = Target::chosen;

  auto operator<=>(const Ability&) const = default;
};

// So that any card is read at a glance.
inline constexpr int max_keywords = 2;
inline constexpr int max_monster_abilities = 1;
inline constexpr int max_spell_abilities = 2;

using Abilities = SmallList<Ability, max_spell_abilities>;

struct Design {
  bool is_monster = false;
  std::uint8_t attack = 0;  // These two are 0 for a spell, which has no keywords either.
  std::uint8_t life = 0;
  Tribe tribe = Tribe::none;
  Keywords keywords;
  Abilities abilities;

  [[nodiscard]] constexpr bool has(Keyword keyword) const { return keywords.contains(keyword); }
  auto operator<=>(const Design&) const = default;
};

inline constexpr int thorns_damage = 2;
inline constexpr int poison_turns = 3;

// What Effect::summon brings.
inline constexpr Design ant_design{.is_monster = true, .attack = 1, .life = 1, .tribe = Tribe::wild};

}  // namespace mythtrail::cards
