// How a layout plays at each sync time. The depth rises and falls as the sync time grows, so every one is
// solved and none is guessed from its neighbours.
#pragma once

#include <span>

#include "game/side/geogame/solver.h"

namespace mythtrail::geogame {

inline constexpr std::int64_t most_sweep_rows = 2000;

// A shorter game is a plain race, and a longer one the plain board game.
inline constexpr int least_good_depth = 6;
inline constexpr int most_good_depth = 8;

struct SyncRange {
  Millis from{0};
  Millis to{0};  // Included, if a step lands on it.
  Millis step{1000};

  [[nodiscard]] std::int64_t count() const { return (to - from) / step + 1; }
  bool operator==(const SyncRange&) const = default;
};

struct SweepRow {
  Millis sync{0};
  Verdict verdict;

  bool operator==(const SweepRow&) const = default;
};

[[nodiscard]] std::vector<SweepRow> sweep(const Layout& layout, const SyncRange& range);

// Whole seconds, from none to a little over the longest walk, in at most 121 steps.
[[nodiscard]] SyncRange range_for(const Layout& layout);

// Neighbouring rows with the same verdict.
struct Band {
  Millis from{0};
  Millis to{0};
  Verdict verdict;
};
[[nodiscard]] std::vector<Band> bands_of(std::span<const SweepRow> rows);

// The longest run of rows with a good depth, and the row in its middle, which best forgives a wrong guess at
// the players' speeds. Empty if no row is good.
struct Suggestion {
  Millis from{0};
  Millis to{0};
  Millis sync{0};
};
[[nodiscard]] std::optional<Suggestion> suggest(std::span<const SweepRow> rows);

// `layout` for players who are not known: X is taken to be a tenth faster than a walker.
[[nodiscard]] Layout for_unknown_players(Layout layout);
// The sync time to use where nobody has chosen one. For GeoTicTacToe it is the suggestion, if there is one.
[[nodiscard]] Millis usual_sync(const Ruleset& game, const Layout& layout);
// The length of a timed game where nobody has chosen one: enough for eight visits to neighbouring spots.
[[nodiscard]] std::chrono::minutes usual_limit(const Layout& layout, Millis sync);

}  // namespace mythtrail::geogame
