// How long the analyser takes over a sweep of sync times.
#include "game/side/geogame/sweep.h"
#include "tools/bench/benchmarks.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

template <typename Work>
double cpu_milliseconds_of(Work&& work) {
  const double start = cpu_seconds();
  work();
  return (cpu_seconds() - start) * 1000;
}

Result<> measure_geogame(cli::Call& call) {
  using geogame::Millis;
  MT_ASSIGN(const std::uint64_t layouts, call.number("--layouts", 100, 1, 100'000));
  geogame::Layout grid{.start = {-2.15, -2.15}, .speeds = {1.1, 1}};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) grid.places.push_back({4.3 * column, 4.3 * row});
  }

  std::vector<geogame::SweepRow> rows;
  std::vector<double> swept(9);
  for (double& sample : swept)
    sample = cpu_milliseconds_of([&] {
      rows = geogame::sweep(grid, {Millis(0), Millis(12'000), Millis(100)});
    });
  bool agree = true;
  const double afresh = cpu_milliseconds_of([&] {
    for (const auto& [sync, verdict] : rows) agree = geogame::Solver(grid).solve(sync) == verdict && agree;
  });
  if (!agree) return fail(ErrorCode::damaged, "The sweep and a new solver disagree.");

  // As while a spot is dragged: any shape, and the range that the editor takes.
  Rng rng(1);
  std::vector<double> dragged(layouts);
  for (double& sample : dragged) {
    geogame::Layout layout = geogame::for_unknown_players(geogame::usual_layout(geogame::most_places, 30));
    for (geo::Offset& place : layout.places)
      place = {place.east + rng.between(-2000, 2000) / 100.0, place.north + rng.between(-2000, 2000) / 100.0};
    sample = cpu_milliseconds_of([&] { (void)geogame::sweep(layout, geogame::range_for(layout)); });
  }

  call.json = {{"sync_times", rows.size()},
               {"sweep_ms", median(swept)},
               {"afresh_ms", afresh},
               {"random_median_ms", median(dragged)},
               {"random_worst_ms", std::ranges::max(dragged)}};
  call.say("The 4.3 m grid at {} sync times: {:.1f} ms of one core (median of {}).", rows.size(),
           median(swept), swept.size());
  call.say("With a new solver for each sync time: {:.1f} ms, or {:.1f} times as long.", afresh,
           afresh / median(swept));
  call.say("{} random layouts: {:.1f} ms in the median, and {:.1f} ms at worst.", layouts, median(dragged),
           std::ranges::max(dragged));
  return {};
}

}  // namespace

cli::Command geogame_benchmark() {
  return {{"geogame",
           "The analyser's sweep of sync times",
           {{"[--layouts N]", "How many random layouts to sweep (default 100)"}}},
          measure_geogame};
}

}  // namespace mythtrail::bench
