// Where everything of a fight lies, on a wide screen and on an upright one.
#pragma once

#include "client/paint/geometry.h"
#include "game/rules/fight/state.h"

namespace mythtrail::screens {

// A card in a fanned hand.
struct Fanned {
  paint::Rect area;
  double rotation = 0;
};

struct TableLayout {
  // `near` is the seat at the bottom.
  TableLayout(paint::Rect bounds, fight::Seat near);

  // A hero's round portrait, or a monster's square.
  [[nodiscard]] paint::Rect at(fight::Place place) const;
  [[nodiscard]] Fanned in_hand(fight::Seat seat, int index, int count) const;
  // The switch between a monster's attack and its special.
  [[nodiscard]] paint::Rect special(fight::Place monster) const;

  fight::Seat near_seat;
  paint::Rect board;
  fight::BySeat<paint::Rect> plates;  // Of the heroes, portrait included.
  fight::BySeat<paint::Rect> piles;
  fight::BySeat<paint::Rect> hands;
  paint::Rect coach;
  paint::Rect sacrifice;
  paint::Rect end_turn;
  paint::Rect hint;
  paint::Rect back;
  paint::Rect tools;  // Three round buttons.
};

}  // namespace mythtrail::screens
