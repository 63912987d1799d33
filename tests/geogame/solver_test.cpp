#include "game/side/geogame/solver.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

#include "game/side/geogame/play.h"
#include "game/side/geogame/sweep.h"

namespace mythtrail::geogame {
namespace {

// The model word for word, with no pruning and nothing remembered. X's win is 100 less the marks.
int plain_search(const Layout& layout, Millis sync, Position position) {
  const auto turn = [&](Seat seat) {
    return std::pair(position.runners[seat].until, !position.runners[seat].walking);
  };
  const Seat seat = turn(Seat::o) < turn(Seat::x) ? Seat::o : Seat::x;
  const int sign = seat == Seat::x ? 1 : -1;
  const Runner runner = position.runners[seat];
  const unsigned marked = position.marks.x | position.marks.o;
  const auto is_marked = [&](int place) { return (marked >> place & 1) != 0; };

  if (runner.walking) {
    position.runners[seat].walking = false;
    if (is_marked(runner.place)) return plain_search(layout, sync, position);
    position.marks[seat] |= 1 << runner.place;
    position.runners[seat].until += sync;
    const int marks = std::popcount(marked) + 1;
    if (line_in(position.marks[seat]) != 0) return sign * (100 - marks);
    return marks == 9 ? 0 : plain_search(layout, sync, position);
  }
  int best = -1000;
  for (Place place = 0; place < 9; ++place) {
    if (is_marked(place)) continue;
    const double metres = metres_apart(layout.at(runner.place), layout.at(place));
    const Millis walk(std::max(1LL, std::llround(1000 * metres / layout.speeds[seat])));
    position.runners[seat] = {place, runner.until + walk, true};
    best = std::max(best, sign * plain_search(layout, sync, position));
  }
  return sign * best;
}

Verdict plain_verdict(const Layout& layout, Millis sync, const Position& position) {
  const int value = plain_search(layout, sync, position);
  return value == 0 ? Verdict{std::nullopt, 9}
                    : Verdict{value > 0 ? Seat::x : Seat::o, 100 - std::abs(value)};
}

// Half are grids of whole metres with equal speeds, on which many things happen in the same millisecond.
Layout random_layout(Rng& rng) {
  Layout layout = usual_layout(9, 2);
  layout.speeds = {1, 1};
  if (rng.one_in(2)) return layout;
  layout.speeds = {rng.between(70, 140) / 100.0, rng.between(70, 140) / 100.0};
  for (geo::Offset& place : layout.places)
    place = {rng.between(0, 8000) / 1000.0, rng.between(0, 8000) / 1000.0};
  return layout;
}

Position random_late_position(Rng& rng) {
  for (;;) {
    std::array<Place, 9> order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    rng.shuffle(order);
    const int marks = rng.between(4, 7);
    Position position;
    for (int mark = 0; mark < marks; ++mark)
      position.marks[rng.one_in(2) ? Seat::x : Seat::o] |= 1 << order[mark];
    for (const Seat seat : both_seats) {
      const bool walking = rng.one_in(2);
      position.runners[seat] = {order[rng.below(walking ? 9 : marks)], Millis(1000 * rng.between(0, 3)),
                                walking};
    }
    if (line_in(position.marks.x) == 0 && line_in(position.marks.o) == 0) return position;
  }
}

TEST(Solver, AgreesWithAPlainSearchOnRandomLatePositions) {
  Rng rng(7);
  std::map<std::optional<Seat>, int> outcomes;
  for (int field = 0; field < 100; ++field) {
    const Layout layout = random_layout(rng);
    Solver solver(layout);
    for (int trial = 0; trial < 30; ++trial) {
      const Millis sync(1000 * rng.between(0, 6));
      const Position position = random_late_position(rng);
      const Verdict plain = plain_verdict(layout, sync, position);
      ASSERT_EQ(solver.solve(sync, position), plain) << "field " << field << ", trial " << trial;
      ++outcomes[plain.winner];
    }
  }
  EXPECT_EQ(outcomes.size(), 3U);
  for (const auto& [winner, count] : outcomes) EXPECT_GT(count, 200);
}

TEST(Solver, TwoHardComputersPlayTheGameThatItForetells) {
  Rng rng(8);
  for (int field = 0; field < 25; ++field) {
    Layout layout = random_layout(rng);
    layout.speeds = {speed_of(Skill::hard), speed_of(Skill::hard)};
    const Millis sync(500 * rng.between(0, 12));
    Play play({{.sync = sync}, layout}, {}, {Driver::computer, Driver::computer});
    play.advance(longest_match);

    Solver solver(layout);
    ASSERT_TRUE(play.match().is_settled());
    EXPECT_EQ((Verdict{play.match().ending.value().winner, play.match().moves_made()}), solver.solve(sync));
    std::vector<Leg> line = solver.best_line(sync);
    std::erase_if(line, [](const Leg& leg) { return !leg.marks; });
    EXPECT_TRUE(std::ranges::equal(line, play.match().claims,
                                   [](const Leg& leg, const Claim& claim) {
                                     return leg.seat == claim.seat && leg.place == claim.move.place &&
                                            leg.arrival == claim.at;
                                   }))
        << "field " << field;
  }
}

TEST(Sweep, SuggestsTheMiddleOfTheLongestGoodRunAndNotTheFirst) {
  std::vector<SweepRow> rows;
  for (const int depth : {5, 6, 5, 7, 8, 6, 9, 7, 7})
    rows.push_back({std::chrono::seconds(rows.size()), {Seat::x, depth}});
  const Suggestion good = suggest(rows).value();
  EXPECT_EQ(std::tuple(good.from.count(), good.sync.count(), good.to.count()), std::tuple(3000, 4000, 5000));
  EXPECT_FALSE(suggest(std::span(rows).first(1)));
}

TEST(Sweep, TheUsualLimitIsEightVisitsInWholeMinutes) {
  const Layout layout = usual_layout(9, 26);  // A walk of 20 seconds.
  EXPECT_EQ(usual_limit(layout, std::chrono::seconds(9)).count(), 4);
  EXPECT_EQ(usual_limit(layout, std::chrono::seconds(11)).count(), 5);
}

TEST(Sweep, TheUsualFieldsMakeGoodGames) {
  for (const double gap : {20, 30, 50}) {
    const Layout layout = usual_layout(9, gap);
    const int depth = Solver(for_unknown_players(layout)).solve(usual_sync(tic_tac_toe, layout)).depth;
    EXPECT_TRUE(depth >= least_good_depth && depth <= most_good_depth) << gap << " m: " << depth;
  }
}

}  // namespace
}  // namespace mythtrail::geogame
