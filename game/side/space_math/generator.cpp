#include "game/side/space_math/generator.h"

#include <bitset>

#include "game/side/space_math/solver.h"

namespace mythtrail::space_math {
namespace {

constexpr int levels_without_aliens = 3;

// max(3, 2 * ceil(log10(wins)))
int largest_digit_block(int wins) {
  int exponent = 0;
  for (std::int64_t power = 1; power < wins; power *= 10) ++exponent;
  return std::max(3, 2 * exponent);
}

// One attempt at a level. The digits come first. The way that wins with them alone is then kept clear of
// aliens, and takes only as many boxes as there is charge to spare, so even a crowded level seldom fails.
class Draft {
 public:
  Draft(int digits, int wins, Rng& rng) : digits_(digits), wins_(wins), rng_(rng) {}

  std::optional<Level> finish() {
    if (!hide_digits() || !keep_a_way()) return std::nullopt;
    if (wins_ >= levels_without_aliens) {
      add_lone_aliens();
      add_empty_blocks();
      add_aliens_to_blocks();
    }
    return solve(level_) ? std::optional(level_) : std::nullopt;
  }

 private:
  bool hide_digits() {
    std::vector<std::uint8_t> places(digits_);
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = i;
    rng_.shuffle(places);
    const int in_blocks = rng_.between(0, digits_);
    const bool blocks_first = rng_.one_in(2);
    for (int i = 0; i < digits_; ++i) {
      const bool in_block = blocks_first ? i < in_blocks : i >= digits_ - in_blocks;
      const auto boxes = add_block(in_block ? rng_.between(2, largest_digit_block(wins_)) : 1, places[i]);
      if (boxes.empty()) return false;
      level_[boxes[rng_.below(boxes.size())]].thing = Thing::digit_box;
    }
    return true;
  }

  bool keep_a_way() {
    const auto solution = solve(level_);
    if (!solution) return false;
    spare_shots_ = level_charge - solution->shots;
    Cell at = landing_pad;
    for (const Direction way : solution->route) {
      at = at.next(way);
      on_the_way_.set(at.index());
    }
    return true;
  }

  void add_lone_aliens() {
    for (int i = levels_without_aliens; i < wins_; ++i) {
      const auto cell = free_cell();
      if (!cell) return;
      const Thing box = alien_box();
      level_[*cell] = {box, any_place()};
    }
  }

  void add_empty_blocks() {
    for (int i = levels_without_aliens; i <= wins_; ++i) {
      if (i > levels_without_aliens && !percent(std::min(50, 5 * (wins_ + 1)))) continue;
      const int side = rng_.between(2, std::min(4, wins_ + 2));
      if (add_block(side, any_place()).empty()) return;
    }
  }

  // Lone boxes hold a digit or an alien, so every empty one is part of a block.
  void add_aliens_to_blocks() {
    const int half_percents = std::min(20, wins_ - 2);
    for (const Cell cell : all_cells) {
      if (level_[cell].thing != Thing::empty_box || on_the_way_[cell.index()]) continue;
      if (rng_.between(1, 200) <= half_percents) level_[cell].thing = alien_box();
    }
  }

  // A square of empty boxes over some free cell, less what is off the grid or taken.
  std::vector<Cell> add_block(int side, std::uint8_t place) {
    std::vector<Cell> boxes;
    const auto anchor = free_cell();
    if (!anchor) return boxes;
    const int left = anchor->x - rng_.between(0, side - 1);
    const int bottom = anchor->y - rng_.between(0, side - 1);
    for (int i = 0; i < side * side; ++i) {
      const Cell cell{left + i % side, bottom + i / side};
      if (!is_free(cell) || (on_the_way_[cell.index()] && spare_shots_ == 0)) continue;
      spare_shots_ -= on_the_way_[cell.index()];
      level_[cell] = {Thing::empty_box, place};
      boxes.push_back(cell);
    }
    return boxes;
  }

  [[nodiscard]] bool is_free(Cell cell) const { return level_.is_open(cell) && !near_landing_pad(cell); }

  std::optional<Cell> free_cell() {
    std::vector<Cell> cells;
    for (const Cell cell : all_cells) {
      if (is_free(cell) && !on_the_way_[cell.index()]) cells.push_back(cell);
    }
    if (cells.empty()) return std::nullopt;
    return cells[rng_.below(cells.size())];
  }

  bool percent(int chance) { return rng_.between(1, 100) <= chance; }
  Thing alien_box() { return percent(10 * (wins_ + 1)) ? Thing::two_alien_box : Thing::alien_box; }
  std::uint8_t any_place() { return rng_.below(digits_); }

  int digits_;
  int wins_;
  Rng& rng_;
  Level level_;
  std::bitset<cell_count> on_the_way_;
  int spare_shots_ = 0;
};

}  // namespace

Level generate_level(int digits, int wins, Rng& rng) {
  for (;;) {
    if (const auto level = Draft(digits, wins, rng).finish()) return *level;
  }
}

}  // namespace mythtrail::space_math
