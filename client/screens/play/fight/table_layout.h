// Where everything of a fight lies, on a tablet and on a phone, wide or upright.
#pragma once

#include "client/ui/frame.h"
#include "game/rules/fight/state.h"

namespace mythtrail::screens {

// A card in a hand.
struct Held {
  paint::Rect area;
  double rotation = 0;
  paint::Point exposed;  // No other card covers it.
};

struct TableLayout {
  // `near` is the seat at the bottom.
  TableLayout(const ui::Frame& frame, fight::Seat near);

  // A hero's round portrait, or a monster's square.
  [[nodiscard]] paint::Rect at(fight::Place place) const;
  // In a fan, except that on a phone the player's cards lie side by side, in one row or two.
  [[nodiscard]] Held in_hand(fight::Seat seat, int index, int count) const;
  // The switch between a monster's attack and its special, and the button that enlarges the chosen card. On a
  // phone they would cover other pieces, so they lie at the right end of the coach.
  [[nodiscard]] paint::Rect special(fight::Place monster) const;
  [[nodiscard]] paint::Rect look(paint::Rect card) const;
  [[nodiscard]] paint::Rect tool(int index) const { return tools.column(index, 3, compact ? 4 : 12); }
  // The square of a sign or an effect that is `side` wide on a tablet.
  [[nodiscard]] paint::Rect sign(paint::Point centre, double side) const {
    return paint::Rect::around(centre, side * scale);
  }

  fight::Seat near_seat;
  bool compact;
  double scale = 1;  // Of signs and effects.
  double token_side = 118;
  double slot_step = 144;
  paint::Rect board;
  fight::BySeat<paint::Rect> plates;  // Of the heroes, portrait included.
  fight::BySeat<paint::Rect> powers;  // Round. The near one is a button.
  fight::BySeat<paint::Rect> piles;
  fight::BySeat<paint::Rect> hands;
  paint::Rect coach;
  paint::Rect heading;  // Whose turn it is. On a tablet it lies within the coach.
  paint::Rect sacrifice;
  paint::Rect end_turn;
  paint::Rect hint;
  paint::Rect back;
  paint::Rect tools;  // Three round buttons.

  // These are kept free for a duel. A bubble, which is soon gone, lies over other things.
  paint::Rect emote;
  paint::Rect timer;
  fight::BySeat<paint::Rect> bubbles;

 private:
  void lay_out_tablet(paint::Rect room);
  void lay_out_narrow(paint::Rect room);
  void lay_out_low(paint::Rect room);
  // Cuts `back` and `tools` off the ends of a phone's top bar, and returns what lies between them.
  paint::Rect lay_out_bar(paint::Rect bar);
  // The pile and what else stands with a hero on a phone.
  void lay_out_belongings(fight::Seat seat, paint::Rect row);
  [[nodiscard]] Held in_fan(fight::Seat seat, int index, int count) const;
  [[nodiscard]] Held in_rows(int index, int count) const;
};

}  // namespace mythtrail::screens
