#include "game/side/space_math/range.h"

#include "base/result.h"

namespace mythtrail::space_math {

std::vector<Traits> sample_levels(Levels levels, int count, int longest_streak, std::uint64_t seed) {
  Rng rng(seed);
  SumBag sums = Streak::sums_of(seed);
  std::vector<Traits> sample;
  sample.reserve(count);
  for (int i = 0; i < count; ++i) {
    const int wins = i % (longest_streak + 1);
    const Level level = level_for(levels, sums.draw(bounds_after(wins)), wins, rng);
    const std::optional<Solution> solution = solve(level);
    MT_CHECK(solution.has_value());
    sample.push_back({wins, level.boxes(), level.hidden_aliens(), solution->shots,
                      static_cast<int>(solution->route.size())});
  }
  return sample;
}

}  // namespace mythtrail::space_math
