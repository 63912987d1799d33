// How long Space Math takes to make a level.
#include "game/side/space_math/streak.h"
#include "tools/bench/benchmarks.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

Result<> measure_levels(cli::Call& call) {
  constexpr double frame_seconds = 1.0 / 60;
  constexpr int longest_streak = 50;
  MT_ASSIGN(const int count, call.number("--levels", 10'000, 1, 1'000'000));
  Rng rng(1);
  space_math::SumBag sums = space_math::Streak::sums_of(1);
  std::vector<double> seconds(count);
  for (int i = 0; i < count; ++i) {
    const int wins = i % (longest_streak + 1);
    const space_math::Sum sum = sums.draw(space_math::bounds_after(wins));
    seconds[i] = seconds_of([&] { (void)level_for(space_math::Levels::generated, sum, wins, rng); });
  }
  std::vector<std::vector<std::string>> rows{{"", "Milliseconds", "Of a frame at 60 Hz"}};
  for (const auto& [name, time] :
       {std::pair{"median", median(seconds)}, std::pair{"slowest", std::ranges::max(seconds)}}) {
    call.json[fmt::format("{}_frames", name)] = time / frame_seconds;
    rows.push_back(
        {name, fmt::format("{:.3f}", time * 1000), fmt::format("{:.1f}%", 100 * time / frame_seconds)});
  }
  call.table(rows);
  call.say("{} at streaks of 0 to {}.", cli::counted(count, "level"), longest_streak);
  return {};
}

}  // namespace

cli::Command space_math_benchmark() {
  return {
      {"space-math", "How long a level takes to generate and solve", {{"[--levels N]", "10000 by default"}}},
      measure_levels};
}

}  // namespace mythtrail::bench
