#include "game/side/geogame/sweep.h"

#include <algorithm>

namespace mythtrail::geogame {

using std::chrono::seconds;

std::vector<SweepRow> sweep(const Layout& layout, const SyncRange& range) {
  MT_CHECK(range.step > Millis(0) && range.count() <= most_sweep_rows);
  Solver solver(layout);
  std::vector<SweepRow> rows;
  for (Millis sync = range.from; sync <= range.to; sync += range.step)
    rows.push_back({sync, solver.solve(sync)});
  return rows;
}

SyncRange range_for(const Layout& layout) {
  constexpr int most_steps = 120;
  double widest = 0;
  for (const geo::Offset from : layout.places) {
    for (const geo::Offset to : layout.places) widest = std::max(widest, metres_apart(from, to));
  }
  const Millis walk = walking_time(1.2 * widest, std::min(layout.speeds.x, layout.speeds.o));
  const seconds to = std::chrono::ceil<seconds>(std::min(walk, longest_sync));
  return {Millis(0), to, seconds((to.count() + most_steps - 1) / most_steps)};
}

std::vector<Band> bands_of(std::span<const SweepRow> rows) {
  std::vector<Band> bands;
  for (const auto& [sync, verdict] : rows) {
    if (bands.empty() || bands.back().verdict != verdict) bands.push_back({sync, sync, verdict});
    bands.back().to = sync;
  }
  return bands;
}

std::optional<Suggestion> suggest(std::span<const SweepRow> rows) {
  std::span<const SweepRow> longest;
  std::size_t run = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const int depth = rows[row].verdict.depth;
    run = depth >= least_good_depth && depth <= most_good_depth ? run + 1 : 0;
    if (run > longest.size()) longest = rows.subspan(row + 1 - run, run);
  }
  if (longest.empty()) return std::nullopt;
  return Suggestion{longest.front().sync, longest.back().sync, longest[(longest.size() - 1) / 2].sync};
}

Layout for_unknown_players(Layout layout) {
  layout.speeds = {1.1 * walking_speed, walking_speed};
  return layout;
}

Millis usual_sync(const Ruleset& game, const Layout& layout) {
  const Millis short_walk = std::min<Millis>(
      std::chrono::ceil<seconds>(walking_time(closest_pair(layout).metres, walking_speed)), longest_sync);
  if (&game != &tic_tac_toe) return std::chrono::ceil<seconds>(short_walk / 2);
  const Layout guessed = for_unknown_players(layout);
  const auto suggestion = suggest(sweep(guessed, range_for(guessed)));
  return suggestion ? suggestion->sync : short_walk;
}

std::chrono::minutes usual_limit(const Layout& layout, Millis sync) {
  constexpr int visits = 8;
  const Millis short_walk = walking_time(closest_pair(layout).metres, walking_speed);
  return std::chrono::ceil<std::chrono::minutes>(visits * (short_walk + sync));
}

}  // namespace mythtrail::geogame
