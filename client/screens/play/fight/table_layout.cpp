#include "client/screens/play/fight/table_layout.h"

#include "client/paint/cards/card.h"

namespace mythtrail::screens {

using paint::Rect;

TableLayout::TableLayout(Rect bounds, fight::Seat near) : near_seat(near) {
  const bool upright = bounds.h > bounds.w;
  const Rect table = bounds.middle(upright ? paint::Size{800, 1280} : paint::Size{1280, 720});
  const auto either = [&](Rect wide, Rect tall) { return (upright ? tall : wide).moved({table.x, table.y}); };
  const fight::Seat far = fight::rival_of(near);

  board = either({268, 88, 764, 356}, {14, 236, 772, 430});
  plates[far] = either({14, 80, 242, 108}, {250, 104, 300, 112});
  plates[near] = either({14, 516, 242, 108}, {250, 686, 300, 112});
  piles[far] = either({1122, 84, 68, 98}, {660, 108, 68, 98});
  piles[near] = either({1122, 346, 68, 98}, {660, 690, 68, 98});
  hands[near] = either({286, 474, 968, 228}, {26, 1020, 748, 228});
  hands[far] = {board.centre().x - 170, bounds.y - 34, 340, 104};
  coach = either({14, 244, 242, 216}, {14, 826, 540, 144});
  sacrifice = either({22, 648, 226, 56}, {14, 714, 218, 56});
  end_turn = either({1052, 200, 208, 70}, {574, 826, 212, 74});
  hint = either({1082, 282, 148, 50}, {574, 914, 212, 56});
  back = {bounds.x + 14, bounds.y + 12, 54, 54};
  tools = {bounds.right() - 200, bounds.y + 12, 186, 54};
}

Rect TableLayout::at(fight::Place place) const {
  if (place.is_hero()) {
    Rect plate = plates[place.seat];
    return plate.cut_left(plate.h);
  }
  // Slots fill from the middle outwards, and a monster never moves.
  constexpr std::array<int, fight::max_monsters> from_middle{0, -1, 1, -2, 2};
  const double down = place.seat == near_seat ? 0.735 : 0.25;
  return Rect::around(board.at(0.5, down) + paint::Point{144.0 * from_middle.at(place.slot), 0}, 118);
}

Fanned TableLayout::in_hand(fight::Seat seat, int index, int count) const {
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
  const double sag = 14 * bend * bend - 6;
  return {Rect::around({middle + along, hand.centre().y + (is_near ? sag : -sag)}, size),
          is_near ? 4.5 * bend : -16 * bend};
}

Rect TableLayout::special(fight::Place monster) const {
  return Rect::around(at(monster).at(0.5, 1) + paint::Point{0, 42}, paint::Size{170, 52});
}

}  // namespace mythtrail::screens
