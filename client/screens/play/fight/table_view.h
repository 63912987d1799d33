// The pieces on the table: heroes, monsters, hands and piles, each with its target for taps and drags.
#pragma once

#include <map>

#include "client/screens/play/fight/fight_animation.h"

namespace mythtrail::screens {

class TableView {
 public:
  // What the player does with the pieces. A drop outside every spot has none.
  struct Gestures {
    std::function<void(const Spot&)> tap;
    std::function<void(const Spot&)> pick_up;
    std::function<void(const std::optional<Spot>&)> drop;
  };

  TableView(const FightModel& model, const FightAnimation& animation, const CardView& cards, Hero player,
            Gestures gestures);

  void draw(ui::Frame& frame, const TableLayout& layout);
  // The card or arrow that follows a drag, above all else.
  void draw_drag(ui::Frame& frame, const TableLayout& layout) const;
  // The name and the portrait that the table shows there.
  [[nodiscard]] Hero hero_in(fight::Seat seat) const;
  // A point at which a tap reaches `spot`, as last drawn.
  [[nodiscard]] std::optional<paint::Point> aim_at(const Spot& spot) const;

 private:
  // A card in a hand slides to its place.
  struct Slide {
    paint::Point from;
    paint::Point to;
    ui::Seconds start = 0;
  };

  void draw_board(ui::Frame& frame, const TableLayout& layout);
  void draw_pile(ui::Frame& frame, const TableLayout& layout, fight::Seat seat) const;
  void draw_hero(ui::Frame& frame, const TableLayout& layout, fight::Seat seat);
  void draw_monster(ui::Frame& frame, const TableLayout& layout, fight::Place place);
  void draw_power(ui::Frame& frame, const TableLayout& layout, fight::Seat seat);
  void draw_look_button(ui::Frame& frame, paint::Rect area, fight::CardId card) const;
  void draw_rival_hand(ui::Frame& frame, const TableLayout& layout);
  void draw_hand(ui::Frame& frame, const TableLayout& layout);
  void draw_special_switch(ui::Frame& frame, const TableLayout& layout);
  void draw_sacrifice(ui::Frame& frame, const TableLayout& layout);
  void draw_light(ui::Frame& frame, const Spot& spot, paint::Rect area, Halo shape, ui::Pose pose) const;

  paint::Rect slid(ui::Frame& frame, int key, paint::Rect goal, paint::Point origin);
  // `aim` is the part of `area` that is sure to show.
  void add_target(ui::Frame& frame, const Spot& spot, std::string id, paint::Rect area, paint::Point aim);
  [[nodiscard]] std::optional<Spot> spot_at(paint::Point point) const;

  struct Placed {
    Spot spot;
    paint::Rect area;
    paint::Point aim;
  };

  const FightModel& model_;
  const FightAnimation& animation_;
  const CardView& cards_;
  Hero player_;
  Gestures gestures_;
  std::vector<Placed> placed_;  // Back to front.
  std::map<int, Slide> slides_;
  std::map<int, Slide> last_slides_;
  std::optional<paint::Point> dragged_to_;
};

}  // namespace mythtrail::screens
