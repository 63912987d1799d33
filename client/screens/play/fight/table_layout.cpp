#include "client/screens/play/fight/table_layout.h"

#include "client/paint/cards/card.h"

namespace mythtrail::screens {

using paint::Point;
using paint::Rect;

namespace {

// Of a phone's table.
constexpr double piece_gap = 6;
constexpr double finger_side = ui::least_target_side;
constexpr double low_plate_height = 54;

}  // namespace

TableLayout::TableLayout(const ui::Frame& frame, fight::Seat near)
    : near_seat(near), compact(frame.compact()) {
  if (!compact) {
    lay_out_tablet(frame.safe());
    return;
  }
  const Rect room = frame.safe().inset(6, 4);
  frame.upright() ? lay_out_narrow(room) : lay_out_low(room);

  constexpr double least_scale = 0.58;  // It keeps the numbers on signs legible.
  const double tablet_token = token_side;
  slot_step = std::min((board.w - 16) / fight::max_monsters, board.h * 0.48);
  token_side = std::round(std::min(slot_step * 0.82, board.h * 0.34));
  scale = std::max(least_scale, token_side / tablet_token);
  for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
    bubbles[seat] = {plates[seat].x + plates[seat].h + 2, plates[seat].centre().y - 22, 190, 44};
  }
}

void TableLayout::lay_out_tablet(Rect room) {
  const bool upright = room.h > room.w;
  const Rect table = room.middle(upright ? paint::Size{800, 1280} : paint::Size{1280, 720});
  const auto either = [&](Rect wide, Rect tall) { return (upright ? tall : wide).moved({table.x, table.y}); };
  const fight::Seat near = near_seat;
  const fight::Seat far = fight::rival_of(near);

  board = either({268, 88, 764, 356}, {14, 236, 772, 430});
  plates[far] = either({14, 80, 242, 108}, {250, 104, 300, 112});
  plates[near] = either({14, 516, 242, 108}, {250, 686, 300, 112});
  for (const fight::Seat seat : {near, far})
    powers[seat] = Rect::around(plates[seat].at(1, 0.67) - Point{34, 0}, 50);
  piles[far] = either({1122, 84, 68, 98}, {660, 108, 68, 98});
  piles[near] = either({1122, 346, 68, 98}, {660, 690, 68, 98});
  hands[near] = either({286, 474, 968, 228}, {26, 1020, 748, 228});
  hands[far] = {board.centre().x - 170, room.y - 34, 340, 104};
  coach = either({14, 244, 242, 216}, {14, 826, 540, 144});
  heading = coach.inset(14, 10).cut_top(44);
  sacrifice = either({22, 648, 226, 56}, {14, 714, 218, 56});
  end_turn = either({1052, 200, 208, 70}, {574, 826, 212, 74});
  hint = either({1082, 282, 148, 50}, {574, 914, 212, 56});
  back = {room.x + 14, room.y + 12, 54, 54};
  tools = {room.right() - 200, room.y + 12, 186, 54};

  emote = Rect::around(piles[near].at(0, 0.5) - Point{46, 0}, 56);
  timer = Rect::around(piles[far].at(0, 0.5) - Point{46, 0}, 66);
  bubbles[far] = Rect::around(plates[far].at(0.5, 1) + Point{0, 36}, paint::Size{230, 52});
  bubbles[near] = Rect::around(plates[near].at(0.5, 0) - Point{0, 28}, paint::Size{230, 52});
}

// From the top: the bar, the rival, the board, the player, the coach, the hand and the buttons.
void TableLayout::lay_out_narrow(Rect room) {
  // Each strip has its height on the shortest phone, and on a tall one.
  const double tallness = std::min(1.0, (room.h - 632) / 200);
  const auto height = [&](double least, double most) {
    return std::round(std::lerp(least, most, std::max(0.0, tallness)));
  };
  const double gap = height(piece_gap, 10);
  const auto hero_strip = [&](fight::Seat seat, Rect strip) {
    plates[seat] = strip.cut_left(strip.w - 154, piece_gap);
    lay_out_belongings(seat, strip);
  };

  heading = lay_out_bar(room.cut_top(finger_side, gap - 4));
  hero_strip(fight::rival_of(near_seat), room.cut_top(height(low_plate_height, 70), gap));

  Rect buttons = room.cut_bottom(height(48, 56), gap + 2);
  end_turn = buttons.cut_right(buttons.w * 0.4, piece_gap);
  sacrifice = buttons.cut_left(buttons.w * 0.54, piece_gap);
  hint = buttons;
  // Where a browser's bars take some of a short phone, the hand gives way first.
  hands[near_seat] = room.cut_bottom(std::max(136.0, std::lerp(156, 216, tallness)), gap + 2);
  coach = room.cut_bottom(height(56, 72), gap);
  hero_strip(near_seat, room.cut_bottom(height(low_plate_height, 70), gap));
  board = room;
}

// The heroes are left of the board and the buttons right of it, with the coach above and the hand below.
void TableLayout::lay_out_low(Rect room) {
  coach = lay_out_bar(room.cut_top(52, piece_gap));
  hands[near_seat] = room.cut_bottom(std::round(room.h * 0.3), piece_gap + 2);

  Rect heroes = room.cut_left(std::clamp(room.w * 0.24, 150.0, 200.0), piece_gap);
  const fight::Seat far = fight::rival_of(near_seat);
  plates[far] = heroes.cut_top(low_plate_height, 1);
  plates[near_seat] = heroes.cut_bottom(low_plate_height, 1);
  lay_out_belongings(far, heroes.row(0, 2));
  lay_out_belongings(near_seat, heroes.row(1, 2));

  Rect buttons = room.cut_right(std::clamp(room.w * 0.24, 120.0, 160.0), piece_gap + 2);
  end_turn = buttons.cut_bottom(52, piece_gap);
  hint = buttons.cut_bottom(finger_side + 2, piece_gap);
  sacrifice = buttons.cut_bottom(finger_side + 2, 2);
  heading = buttons;
  board = room;
}

Rect TableLayout::lay_out_bar(Rect bar) {
  back = bar.cut_left(finger_side, piece_gap).middle({finger_side, finger_side});
  constexpr paint::Size three{3 * finger_side + 8, finger_side};
  tools = bar.cut_right(three.w, piece_gap).middle(three);
  return bar;
}

void TableLayout::lay_out_belongings(fight::Seat seat, Rect row) {
  const paint::Size pile = paint::card_size(std::min(row.h - 12, 50.0) / paint::card_aspect);
  piles[seat] = row.cut_right(pile.w + 8, 2).middle(pile).moved({0, -3});
  const Rect round = Rect::around(row.cut_right(finger_side, 4).centre(), finger_side);
  (seat == near_seat ? emote : timer) = round;
  if (seat == near_seat) {
    powers[seat] = Rect::around(row.cut_left(64).centre(), std::clamp(row.h - 4, finger_side, 56.0));
    return;
  }
  hands[seat] = row.inset(4, 0).middle({row.w, 34});
  const Rect portrait = at(fight::hero_of(seat));
  powers[seat] = Rect::around(portrait.at(0.9, 0.2), portrait.w * 0.48);
}

Rect TableLayout::at(fight::Place place) const {
  if (place.is_hero()) {
    Rect plate = plates[place.seat];
    return plate.cut_left(plate.h);
  }
  // Slots fill from the middle outwards, and a monster never moves.
  constexpr std::array<int, fight::max_monsters> from_middle{0, -1, 1, -2, 2};
  const double down = place.seat == near_seat ? 0.735 : 0.25;
  return Rect::around(board.at(0.5, down) + Point{slot_step * from_middle.at(place.slot), 0}, token_side);
}

Held TableLayout::in_hand(fight::Seat seat, int index, int count) const {
  return compact && seat == near_seat ? in_rows(index, count) : in_fan(seat, index, count);
}

Held TableLayout::in_fan(fight::Seat seat, int index, int count) const {
  const Rect hand = hands[seat];
  const bool is_near = seat == near_seat;
  // The player's cards shrink a little before they begin to hide each other's numbers.
  const double widest = hand.h / paint::card_aspect;
  const paint::Size size =
      paint::card_size(is_near ? std::clamp(hand.w / (1.1 * count), 0.72 * widest, widest) : widest);
  const double step = std::min(size.w * (is_near ? 1.13 : 0.7), (hand.w - size.w) / std::max(1, count - 1));
  const double along = step * (index - (count - 1) / 2.0);
  const double bend = along / hand.w * 2;
  // A few cards sit under the middle of the board, and more spread to where there is room.
  const double slack = (hand.w - size.w - step * (count - 1)) / 2;
  const double middle =
      std::clamp(board.centre().x, hand.centre().x - slack - 1, hand.centre().x + slack + 1);
  const double sag = (14 * bend * bend - 6) * (compact ? 0.3 : 1);
  const Rect area = Rect::around({middle + along, hand.centre().y + (is_near ? sag : -sag)}, size);
  return {area, is_near ? 4.5 * bend : -16 * bend, {area.x + std::min(area.w, step) / 2, area.at(0, 0.3).y}};
}

Held TableLayout::in_rows(int index, int count) const {
  constexpr double gap = 7;  // Signs overhang their cards.
  const Rect hand = hands[near_seat];
  const auto across_in = [&](int rows) { return (count + rows - 1) / rows; };
  const auto width_in = [&](int rows) {
    return std::floor(
        std::min(hand.column(0, across_in(rows), gap).w, hand.row(0, rows, gap).h / paint::card_aspect));
  };
  // Two rows leave air between the cards, which is worth a little of their size.
  const int rows = 1.1 * width_in(2) > width_in(1) ? 2 : 1;
  const paint::Size size = paint::card_size(width_in(rows));

  const int across = across_in(rows);
  const int row = index / across;
  const int beside = row == 0 ? across : count - across;
  const double step = std::min(size.w + 2 * gap, (hand.w + gap) / across);
  const Point centre = hand.centre() + Point{step * (index % across - (beside - 1) / 2.0),
                                             (size.h + gap) * (row - (rows - 1) / 2.0)};
  return {Rect::around(centre, size), 0, centre};
}

Rect TableLayout::special(fight::Place monster) const {
  if (compact) return coach.inset(5, 0).cut_right(128).middle({128, finger_side + 2});
  return Rect::around(at(monster).at(0.5, 1) + Point{0, 42}, paint::Size{170, 52});
}

Rect TableLayout::look(Rect card) const {
  if (compact) return coach.inset(5, 0).cut_right(finger_side).middle({finger_side, finger_side});
  return Rect::around(card.at(0.5, -0.05), 46);
}

}  // namespace mythtrail::screens
