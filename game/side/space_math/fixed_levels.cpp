#include "game/side/space_math/fixed_levels.h"

#include <bitset>

#include "base/result.h"
#include "game/content/files.h"
#include "game/side/space_math/solver.h"

namespace mythtrail::space_math {
namespace {

Tile tile_drawn_as(char sign, int digits) {
  if (sign >= '1' && sign <= '3') {
    const auto place = static_cast<std::uint8_t>(sign - '1');
    return place < digits ? Tile{Thing::digit_box, place} : Tile{Thing::empty_box};
  }
  constexpr std::string_view signs = ".#oaA";
  constexpr std::array things{Thing::floor, Thing::rock, Thing::empty_box, Thing::alien_box,
                              Thing::two_alien_box};
  MT_CHECK(signs.find(sign) != std::string_view::npos);
  return {things[signs.find(sign)]};
}

Level drawn_level(int number, int digits) {
  const auto files = content::files();
  const auto file =
      std::ranges::find(files, fmt::format("space-math/{:02}.txt", number), &content::File::path);
  MT_CHECK(file != files.end());
  std::string signs(file->bytes);
  std::erase_if(signs, [](char sign) { return sign == '\n' || sign == '\r'; });
  MT_CHECK(std::ssize(signs) == cell_count);

  Level level;
  for (const Cell cell : all_cells)
    level[cell] = tile_drawn_as(signs[Cell{cell.x, rows - 1 - cell.y}.index()], digits);
  return level;
}

void give_a_box(Level& level, std::uint8_t place, Rng& rng) {
  auto cells = all_cells;
  rng.shuffle(cells);
  for (const Cell cell : cells) {
    if (level[cell].thing != Thing::empty_box) continue;
    level[cell] = {Thing::digit_box, place};
    if (solve(level)) return;
    level[cell] = {Thing::empty_box};
  }
  MT_CHECK(!"A fixed level needs an empty box within reach for each digit that it lacks");
}

// A box wears the colour of the nearest digit that it touches through other boxes. Heaps with no digit have
// a colour at random, or else they would give themselves away.
void colour_boxes(Level& level, int digits, Rng& rng) {
  std::bitset<cell_count> coloured;
  const auto spread = [&](std::vector<Cell> front) {
    for (const Cell cell : front) coloured.set(cell.index());
    for (std::size_t i = 0; i < front.size(); ++i) {
      for (const Direction way : directions) {
        const Cell next = front[i].next(way);
        if (!next.on_grid() || !level[next].is_box() || coloured[next.index()]) continue;
        level[next].place = level[front[i]].place;
        coloured.set(next.index());
        front.push_back(next);
      }
    }
  };
  std::vector<Cell> digit_boxes;
  std::ranges::copy_if(all_cells, std::back_inserter(digit_boxes),
                       [&](Cell cell) { return level[cell].has_digit(); });
  spread(digit_boxes);
  for (const Cell cell : all_cells) {
    if (!level[cell].is_box() || coloured[cell.index()]) continue;
    level[cell].place = rng.below(digits);
    spread({cell});
  }
}

}  // namespace

Level fixed_level(int digits, int wins, Rng& rng) {
  Level level = drawn_level(wins + 1, digits);
  for (int place = 0; place < digits; ++place) {
    if (!level.digit(place)) give_a_box(level, place, rng);
  }
  colour_boxes(level, digits, rng);
  return level;
}

}  // namespace mythtrail::space_math
