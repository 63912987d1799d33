// The generators of sums and levels, and the fixed levels.
#include "game/side/space_math/generator.h"

#include <cmath>
#include <set>

#include "game/side/space_math/fixed_levels.h"
#include "tests/space_math/play.h"

namespace mythtrail::space_math {
namespace {

Sum sum_with(int digits) {
  return std::array{Sum{3, Operation::add, 4}, Sum{7, Operation::multiply, 6}, Sum{95, Operation::add, 28}}
      .at(digits - 1);
}

bool leaves_room_to_land(const Level& level) {
  return std::ranges::none_of(
      all_cells, [&](Cell cell) { return near_landing_pad(cell) && level[cell].thing != Thing::floor; });
}

TEST(SpaceSums, AHundredThousandAreWholeAndKeepTheirBounds) {
  int largest = 0;
  for (std::uint64_t seed = 0; seed < 2'500; ++seed) {
    SumBag bag = Streak::sums_of(seed);
    int first = 5;
    int second = 5;
    std::set<Operation> dealt;
    for (int level = 1; level <= 40; ++level) {
      const Sum sum = bag.draw(bounds_after(level - 1));
      const auto [a, operation, b] = sum;
      const bool product = operation == Operation::multiply;
      const auto limit = [&](int bound) { return product ? std::max(5.0, std::ceil(bound / 5.0)) : bound; };
      ASSERT_TRUE(a >= b && b >= (product ? 2 : 1) && a <= limit(first) && b <= limit(second))
          << "seed " << seed << ", level " << level;
      const double exact = operation == Operation::add        ? a + b
                           : operation == Operation::subtract ? a - b
                           : product                          ? a * b
                                                              : 1.0 * a / b;
      ASSERT_TRUE(exact >= 0 && exact == sum.answer()) << "seed " << seed << ", level " << level;
      ASSERT_TRUE(operation != Operation::divide || (b >= 2 && b < a));
      ASSERT_TRUE(dealt.insert(operation).second) << "An operation came twice in one deal.";
      if (dealt.size() == 4) dealt.clear();
      largest = std::max(largest, sum.answer());
      int& raised = level % 2 == 1 ? first : second;
      raised = std::min(100, raised + 10);
    }
  }
  EXPECT_EQ(largest, 400);
}

TEST(SpaceLevels, TenThousandAreWonWithTheLeastChargeThatAPlayerCanHave) {
  for (int seed = 0; seed < 10'000; ++seed) {
    Rng rng(seed);
    const int wins = seed % 51;
    const int digits = 1 + seed / 51 % most_digits;
    const Level level = generate_level(digits, wins, rng);
    ASSERT_TRUE(leaves_room_to_land(level)) << "seed " << seed;
    ASSERT_EQ(std::ranges::count_if(level.tiles, &Tile::has_digit), digits) << "seed " << seed;
    const auto alien_boxes = std::ranges::count_if(level.tiles, [](Tile tile) { return tile.aliens() > 0; });
    ASSERT_TRUE(wins < 3 ? alien_boxes == 0 : alien_boxes >= wins - 3) << "seed " << seed;
    Mission mission({sum_with(digits), level, level_charge});
    ASSERT_TRUE(wins_by_the_solver(mission)) << "seed " << seed;
  }
}

TEST(SpaceLevels, BlocksAndSecondAliensComeAsOftenAsTheRulesSay) {
  Rng rng(1);
  std::set<int> first_level_sizes;
  int alien_boxes = 0;
  int aliens = 0;
  for (int i = 0; i < 2'000; ++i) {
    first_level_sizes.insert(generate_level(1, 0, rng).boxes());
    for (const Tile tile : generate_level(1, 5, rng).tiles) {
      alien_boxes += tile.aliens() > 0;
      aliens += tile.aliens();
    }
  }
  // A single box, or a block of side 2 or 3 that a wall or the landing pad may clip.
  EXPECT_TRUE(first_level_sizes.contains(1) && first_level_sizes.contains(4));
  EXPECT_EQ(*first_level_sizes.rbegin(), 9);
  EXPECT_NEAR(1.0 * aliens / alien_boxes, 1.6, 0.03);
  // Two single boxes, and 1.5% of about 15 in blocks.
  EXPECT_NEAR(alien_boxes / 2'000.0, 2.2, 0.08);
}

TEST(SpaceLevels, TheSolverGivesUpOnRocksAliensAndTooManyBoxes) {
  const auto behind = [](Thing thing, int depth) {
    Level level;
    for (const Cell cell : all_cells)
      level[cell].thing = cell.x >= 3 && cell.x < 3 + depth ? thing : Thing::floor;
    level[{17, 0}] = {Thing::digit_box};
    return solve(level);
  };
  EXPECT_EQ(behind(Thing::empty_box, 9).value().shots, 10);
  EXPECT_FALSE(behind(Thing::empty_box, 10));
  EXPECT_FALSE(behind(Thing::rock, 1));
  EXPECT_FALSE(behind(Thing::alien_box, 1));
}

TEST(SpaceLevels, EachFixedOneIsWonWithAnAnswerOfAnyLengthAndTheyGetHarder) {
  std::array<int, fixed_level_count> hazards{};
  for (int seed = 0; seed < fixed_level_count * most_digits * 10; ++seed) {
    Rng rng(seed);
    const int wins = seed % fixed_level_count;
    const int digits = 1 + seed % most_digits;
    const Level level = fixed_level(digits, wins, rng);
    ASSERT_TRUE(leaves_room_to_land(level)) << "level " << wins + 1;
    ASSERT_EQ(std::ranges::count_if(level.tiles, &Tile::has_digit), digits);
    ASSERT_EQ(level.hidden_aliens() > 0, wins >= 3);
    Mission mission({sum_with(digits), level, level_charge});
    ASSERT_TRUE(wins_by_the_solver(mission)) << "level " << wins + 1 << ", seed " << seed;
    hazards.at(wins) = level.boxes() + level.hidden_aliens();
  }
  EXPECT_TRUE(std::ranges::is_sorted(hazards)) << ::testing::PrintToString(hazards);
}

TEST(SpaceLevels, AStreakCarriesScoreAndChargeAndLeavesTheFixedLevelsAfterTwenty) {
  Streak streak(Levels::fixed, 7);
  SumBag sums = Streak::sums_of(7);
  int charge = 10;
  int score = 0;
  for (int wins = 0; wins < 24; ++wins) {
    Mission mission = streak.next_mission();
    EXPECT_EQ(mission.sum(), sums.draw(bounds_after(wins)));
    EXPECT_EQ(mission.charge(), charge);
    // Only fixed levels have rocks.
    const bool rocks = std::ranges::count(mission.level().tiles, Thing::rock, &Tile::thing) > 0;
    EXPECT_TRUE(wins < 19 || rocks == (wins == 19)) << wins;
    ASSERT_TRUE(wins_by_the_solver(mission));
    streak.count_win(mission);
    charge += 10 - mission.shots();
    score += mission.points();
  }
  EXPECT_EQ(streak.score(), score);
}

}  // namespace
}  // namespace mythtrail::space_math
