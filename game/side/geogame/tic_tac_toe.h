// GeoTicTacToe. The nine places are the squares of the board, row by row, wherever they lie on the ground.
#pragma once

#include "game/side/geogame/ruleset.h"

namespace mythtrail::geogame {

// One bit for each place.
using Squares = std::uint16_t;
inline constexpr Squares all_squares = 0777;
inline constexpr std::array<Squares, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

// The first line that `marks` hold, or none.
[[nodiscard]] constexpr Squares line_in(Squares marks) {
  for (const Squares line : lines) {
    if ((marks & line) == line) return line;
  }
  return 0;
}

[[nodiscard]] Squares marks_of(const Board& board, Seat seat);
[[nodiscard]] std::optional<Seat> marked_by(const Board& board, Place place);

}  // namespace mythtrail::geogame
