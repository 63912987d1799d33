// The grid, and what stands on it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace mythtrail::space_math {

inline constexpr int columns = 18;
inline constexpr int rows = 11;
inline constexpr int cell_count = columns * rows;

enum class Direction : std::uint8_t { up, right, down, left };
inline constexpr std::array directions{Direction::up, Direction::right, Direction::down, Direction::left};

// Counted from the bottom left.
struct Cell {
  int x = 0;
  int y = 0;

  [[nodiscard]] constexpr bool on_grid() const { return x >= 0 && x < columns && y >= 0 && y < rows; }
  [[nodiscard]] constexpr int index() const { return y * columns + x; }
  [[nodiscard]] constexpr Cell next(Direction way) const {
    return {x + (way == Direction::right) - (way == Direction::left),
            y + (way == Direction::up) - (way == Direction::down)};
  }

  bool operator==(const Cell&) const = default;
};

inline constexpr auto all_cells = [] {
  std::array<Cell, cell_count> cells;
  for (int i = 0; i < cell_count; ++i) cells[i] = {i % columns, i / columns};
  return cells;
}();

[[nodiscard]] inline int steps_between(Cell a, Cell b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// Where the astronaut lands, and the portal opens. In a corner, it is never in the way.
inline constexpr Cell landing_pad{0, 0};

// No level has anything here.
[[nodiscard]] constexpr bool near_landing_pad(Cell cell) {
  return cell.x < 3 && cell.y < 3;
}

enum class Thing : std::uint8_t { floor, rock, digit, empty_box, digit_box, alien_box, two_alien_box };

struct Tile {
  Thing thing = Thing::floor;
  // Which digit of the answer it is or hides, from 0. For any other box, the digit whose colour it wears.
  std::uint8_t place = 0;

  [[nodiscard]] bool is_box() const { return thing >= Thing::empty_box; }
  [[nodiscard]] bool is_solid() const { return is_box() || thing == Thing::rock; }
  [[nodiscard]] bool has_digit() const { return thing == Thing::digit || thing == Thing::digit_box; }
  [[nodiscard]] int aliens() const { return thing == Thing::two_alien_box ? 2 : thing == Thing::alien_box; }

  bool operator==(const Tile&) const = default;
};

struct Level {
  std::array<Tile, cell_count> tiles{};

  Tile& operator[](Cell cell) { return tiles[cell.index()]; }
  const Tile& operator[](Cell cell) const { return tiles[cell.index()]; }

  [[nodiscard]] bool is_open(Cell cell) const { return cell.on_grid() && !(*this)[cell].is_solid(); }
  [[nodiscard]] int boxes() const { return static_cast<int>(std::ranges::count_if(tiles, &Tile::is_box)); }
  [[nodiscard]] int hidden_aliens() const {
    int count = 0;
    for (const Tile& tile : tiles) count += tile.aliens();
    return count;
  }
  // Where a digit of the answer lies or is hidden. Empty while it is carried.
  [[nodiscard]] std::optional<Cell> digit(int place) const {
    for (const Cell cell : all_cells) {
      if ((*this)[cell].has_digit() && (*this)[cell].place == place) return cell;
    }
    return std::nullopt;
  }

  bool operator==(const Level&) const = default;
};

}  // namespace mythtrail::space_math
