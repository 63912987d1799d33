// Positions for tests of the standard rules.
#pragma once

#include "tests/fight/table.h"

namespace mythtrail::fight {

using cards::Ability;
using cards::Design;
using cards::Keyword;
using cards::Target;
using cards::Tribe;
using cards::Trigger;

inline Design monster(int attack, int life, Tribe tribe = Tribe::none) {
  return {true, static_cast<std::uint8_t>(attack), static_cast<std::uint8_t>(life), tribe};
}

inline Design monster(int attack, int life, Keyword keyword) {
  Design design = monster(attack, life);
  design.keywords.insert(keyword);
  return design;
}

inline Design monster(int attack, int life, const Ability& ability, Tribe tribe = Tribe::none) {
  Design design = monster(attack, life, tribe);
  design.abilities = {ability};
  return design;
}

// Cards cost nothing here, unless a test says so, and both piles have some.
struct StandardTable : Table {
  StandardTable() {
    state.rules = cards::Rules::standard;
    for (const Seat seat : {Seat::a, Seat::b}) stock_pile(seat, 8);
  }

  CardId hold(Seat seat, const Design& design, int stars = 0) {
    test::must(cards::check(design));
    const CardId card = Table::hold(seat, Monster{});
    faces[seat][card] = face_of(design, stars);
    return card;
  }

  // The player to move plays it.
  Place summon(const Design& design) { return play(Move::summon(hold(state.to_move, design))).front().place; }

  // As if it had been there since an earlier turn.
  Place put(Seat seat, const Design& design) {
    const Seat to_move = std::exchange(state.to_move, seat);
    const Place place = summon(design);
    state.to_move = to_move;
    if (seat == to_move) side(seat).ready.insert(place.slot);
    return place;
  }

  Events cast(const cards::Abilities& abilities, std::optional<Place> target = {},
              Tribe tribe = Tribe::none) {
    const CardId card = hold(state.to_move, {.tribe = tribe, .abilities = abilities});
    return play(Move::cast(card, target.value_or(hero_of(state.to_move))));
  }
};

}  // namespace mythtrail::fight
