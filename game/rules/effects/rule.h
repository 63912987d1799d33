// What a card effect must tell the rest of the game. Each is a struct in this folder with a row in table.h.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <string>

#include "base/words.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/price.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::effects {

using cards::Effect;
using cards::Points;
using cards::Spell;
using cards::SpellPrice;
using fight::Reach;

constexpr Spell spell_of(const fight::Face& face) {
  return {face.effect, face.amount, face.turns};
}

constexpr Spell spell_of(const cards::Ability& ability) {
  if (ability.effect != Effect::poison) return {ability.effect, ability.amount};
  return {ability.effect, ability.amount * cards::poison_turns, cards::poison_turns};
}

// Of a classic spell, for a child.
struct Words {
  std::string face;  // On the card.
  std::string more;  // After that, in its large view.
};

// No less than what a spell adds to the damage of one turn.
struct Threat {
  int damage = 0;
  int doublings = 0;
};

inline constexpr fight::Slot nobody = fight::hero_slot + 1;

// The monster among `slots` with the highest attack, of those with at most `life`, or else nobody.
constexpr fight::Slot fiercest(const fight::Side& side, fight::SlotSet slots,
                               int life = std::numeric_limits<int>::max()) {
  int best = -8 + nobody;
  for (const fight::Slot slot : slots) {
    const fight::Fighter& monster = side.fighters[slot];
    best = std::max(best, monster.life <= life ? monster.attack * 8 + slot : best);
  }
  return static_cast<fight::Slot>(best & 7);
}

// What the computer player takes a hero's life to be worth. The last points are the dearest.
constexpr Points life_worth(int life) {
  constexpr int low = 12;
  return 26 * life + 5 * (low * low - (low - std::min(life, low)) * (low - std::min(life, low))) / 2;
}

// The same for a monster's attack and life, and for its being there at all.
inline constexpr Points attack_worth = 50;
inline constexpr Points monster_life_worth = 40;
constexpr Points body_worth(const fight::Fighter& monster) {
  return 40 + attack_worth * monster.attack + monster_life_worth * monster.life;
}

constexpr Points shield_worth(const fight::Fighter& monster) {
  return 50 + attack_worth * monster.attack / 3;
}

// A full hand gains little from one card more, since there are no stars to play it with.
constexpr Points hand_worth(int cards) {
  return 20 * cards + 25 * std::min(cards, 4) + 35 * std::min(cards, 2);
}
inline constexpr Points card_worth = 60;  // About that of the next card.

constexpr Points wound_worth(int amount) {
  return monster_life_worth * amount * 3 / 4;
}

// And for losing `amount` of life, if there is no shield.
constexpr Points loss_worth(const fight::Fighter& fighter, bool is_hero, int amount) {
  constexpr Points victory = 5000;
  if (amount >= fighter.life) return is_hero ? victory : body_worth(fighter);
  return is_hero ? life_worth(fighter.life) - life_worth(fighter.life - amount) : wound_worth(amount);
}

// An effect derives from this, hides whichever of its members do not suit, and adds:
//
//   static constexpr Effect effect;
//   static constexpr std::string_view key, name;  In card files, and marked with to_tr().
//   static constexpr bool helps(const Spell&);  Whether a player would want it cast on their own side.
//   static void cast(auto& resolver, const Spell&, fight::Place target);  See fight::Resolver.
//   static constexpr Points worth(int amount);  In the price of an ability, for one monster.
//   static constexpr Points worth_on_hero(int amount);  Likewise. Only what it can reach is needed.
//   static std::string deed(int amount, const std::string& whom);  An ability's sentence.
//   static constexpr Points gain(const fight::State&, const Spell&, fight::Place target);
//       For the computer player: about how much it would help, or harm, that target now.
//
// Nothing is virtual, so that a search compiles the effects into its playouts.
template <Reach Whom>
struct Rule {
  static constexpr Reach reach = Whom;
  // That an ability may have.
  static constexpr int amounts[1] = {0};
  // The deed without its target, to be listed with another: "2 damage". Empty if it cannot be said so.
  static std::string noun(int /*amount*/) { return {}; }
  // What deed() leaves unsaid, marked with to_tr().
  static constexpr std::string_view meaning{};
  // Every classic spell that has it, and its words.
  static constexpr std::array<SpellPrice, 0> strengths{};
  static Words words(const Spell& /*spell*/) { return {}; }
  // It draws cards, or its result depends on chance in another way.
  static constexpr bool involves_chance = false;
  // There may be a reason to aim it at either side, so it never backfires.
  static constexpr bool suits_both_sides = false;

  // The rest is advice for the computer player, and no part of the rules.

  // Whether the search should weigh casting it at `target`, who is on a side that it suits.
  static constexpr bool is_of_use(const fight::State& /*state*/, const fight::Faces& /*faces*/,
                                  fight::Place /*target*/) {
    return true;
  }

  // Where a classic playout aims it, or nobody. `side` is the caster's if it helps, and otherwise the
  // rival's.
  static constexpr fight::Slot hasty_target(const Spell& /*spell*/, const fight::Side& side) {
    return reach == Reach::monsters ? fiercest(side, side.monsters) : fight::hero_slot;
  }

  static constexpr Threat threat(const Spell& spell) { return {.damage = spell.amount}; }
};

}  // namespace mythtrail::effects
