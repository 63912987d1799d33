// The board of a geogame, on the map and in the panel beside it.
#pragma once

#include "client/screens/side/geogame/field_view.h"
#include "client/screens/side/geogame/outing.h"

namespace mythtrail::screens {

class GeoTable {
 public:
  using OnCard = std::function<void(geogame::Resource)>;

  explicit GeoTable(Outing& outing) : outing_(outing) {}

  // The places, what lies there, and the players. A place is the target "place-N".
  void draw_field(ui::Frame& frame, const FieldView& view, const std::function<void(geogame::Place)>& on_tap);

  // Both players, and the small board or their hands, in 300 points or more of a navy panel's width. With
  // `on_card`, the cards of Outing::seat are the targets "hand-N".
  void draw_summary(ui::Frame& frame, Rect area, const OnCard& on_card);
  [[nodiscard]] double summary_height(const ui::Frame& frame);

 private:
  void draw_place(ui::Frame& frame, Point at, geogame::Place place);
  void draw_figure(ui::Frame& frame, const FieldView& view, geogame::Seat seat);
  void draw_player_row(ui::Frame& frame, Rect row, geogame::Seat seat, const std::string& note);
  void draw_face(ui::Frame& frame, Rect area, geogame::Seat seat);
  void draw_small_board(ui::Frame& frame, Rect area);
  void draw_time_left(ui::Frame& frame, Rect strip);
  void draw_hand(ui::Frame& frame, Rect area, geogame::Seat seat, const OnCard& on_card);
  [[nodiscard]] std::string doing(geogame::Seat seat);

  struct Seen {
    geogame::Resources lying;
    ui::Seconds since = -1;
  };

  Outing& outing_;
  std::array<Seen, geogame::most_places> seen_;
};

}  // namespace mythtrail::screens
