#include "game/side/geogame/tic_tac_toe.h"

namespace mythtrail::geogame {
namespace {

// Each player sets out with one mark for every place.
Resource mark_for(Seat seat, Place place) {
  return static_cast<Resource>(seat == Seat::x ? place : most_places + place);
}

Board deal_marks(Rng /*rng*/) {
  return {.carried = {Resources(all_squares), Resources(std::uint64_t{all_squares} << most_places)}};
}

std::vector<Move> marking_moves(const Board& board, Seat seat, Place place) {
  if (!board.lying.at(place).empty()) return {};
  return {{.place = place, .put = mark_for(seat, place)}};
}

int lines_worth(const Board& board, Seat seat) {
  return line_in(marks_of(board, seat)) != 0 ? 1 : 0;
}

bool is_decided_or_full(const Board& board) {
  const Squares x = marks_of(board, Seat::x);
  const Squares o = marks_of(board, Seat::o);
  return line_in(x) != 0 || line_in(o) != 0 || (x | o) == all_squares;
}

}  // namespace

const Ruleset tic_tac_toe{.name = "tic-tac-toe",
                          .places = most_places,
                          .deal = deal_marks,
                          .moves = marking_moves,
                          .is_over = is_decided_or_full,
                          .worth = lines_worth};

Squares marks_of(const Board& board, Seat seat) {
  return ~(board.carried[seat].bits() >> static_cast<int>(mark_for(seat, 0))) & all_squares;
}

std::optional<Seat> marked_by(const Board& board, Place place) {
  for (const Seat seat : both_seats) {
    if (board.lying.at(place).has(mark_for(seat, place))) return seat;
  }
  return std::nullopt;
}

}  // namespace mythtrail::geogame
