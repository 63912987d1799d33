// What a card effect must tell the rest of the game. Each is a struct in this folder with a row in table.h.
#pragma once

#include <algorithm>
#include <limits>
#include <string>

#include "base/words.h"
#include "game/rules/cards/price.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"

namespace mythtrail::effects {

using cards::Effect;
using cards::Spell;
using cards::SpellPrice;

constexpr Spell spell_of(const fight::Face& face) {
  return {face.effect, face.amount, face.turns};
}

// Whom a spell may be aimed at, on either side.
enum class Reach : std::uint8_t { anyone, monsters, heroes };

// For a child.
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

// An effect derives from this, hides whichever of its members do not suit, and adds:
//
//   static constexpr Effect effect;
//   static constexpr SpellPrice strengths[];    Every spell that has it.
//   static constexpr bool helps(const Spell&);  Whether a player would want it cast on their own side.
//   static void cast(auto& resolver, const Spell&, fight::Place target);  See fight::Resolver.
//   static Words words(const Spell&);
//
// Nothing is virtual, so that a search compiles the effects into its playouts.
template <Reach Whom>
struct Rule {
  static constexpr Reach reach = Whom;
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

  // Where a playout aims it, or nobody. `side` is the caster's if it helps, and otherwise the rival's.
  static constexpr fight::Slot hasty_target(const Spell& /*spell*/, const fight::Side& side) {
    return reach == Reach::monsters ? fiercest(side, side.monsters) : fight::hero_slot;
  }

  static constexpr Threat threat(const Spell& spell) { return {.damage = spell.amount}; }
};

}  // namespace mythtrail::effects
