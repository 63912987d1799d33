// The painted pieces of geogames, and their words.
#pragma once

#include "client/screens/common/look.h"
#include "game/rules/geo/point.h"
#include "game/side/geogame/poker.h"

namespace mythtrail::screens {

// An X or an O on a disc of its colour.
void draw_seat_mark(ui::Frame& frame, Rect area, geogame::Seat seat, const ui::Pose& pose = {});
// A place that nobody has marked, with its number.
void draw_open_place(ui::Frame& frame, Rect area, geogame::Place place, paint::Color color = theme::amber);
void draw_start_flag(ui::Frame& frame, Point at);
void draw_playing_card(ui::Frame& frame, Rect area, geogame::Resource card, const ui::Pose& pose = {});
void draw_straight_line(ui::Frame& frame, Point from, Point to, paint::Color color, double width);
// The rows and columns of the board, between nine places.
void draw_board_lines(ui::Frame& frame, std::span<const Point> places);
// An arrow, with the distance and the direction beside it. `ahead` is the bearing that points up.
void draw_way_to_place(ui::Frame& frame, Rect area, geogame::Place place, geo::Point from, geo::Point to,
                       double ahead);

// Every kind of poker hand with an example, the best first.
std::unique_ptr<ui::Screen> poker_hands_dialog(App& app);

// As a player would hold them: sets first, then from the ace down.
[[nodiscard]] std::vector<geogame::Resource> in_hand_order(geogame::Resources cards);
[[nodiscard]] std::string hand_name(geogame::HandKind kind);
// As in "2:05", rounded up.
[[nodiscard]] std::string spell_countdown(geogame::Millis left);

}  // namespace mythtrail::screens
