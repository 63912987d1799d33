#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "game/side/geogame/play.h"
#include "game/side/geogame/poker.h"

namespace mythtrail::geogame {
namespace {

using namespace std::chrono_literals;

Note marking(Seat seat, Place place, Millis at) {
  return {at, tic_tac_toe.moves(tic_tac_toe.deal({}), seat, place).at(0)};
}

std::vector<Ruling> rulings_of(const Match& match) {
  std::vector<Ruling> rulings;
  rulings.reserve(match.claims.size());
  for (const Claim& claim : match.claims) rulings.push_back(claim.ruling);
  return rulings;
}

Resources hand(std::initializer_list<int> ranks_held) {
  Resources cards;
  int suit = 0;
  for (const int rank : ranks_held) cards.add(card_of(rank - 2, static_cast<Suit>(suit++ % 4)));
  return cards;
}

TEST(Settling, TheSyncTimeHoldsToTheMillisecondAndALostClaimCostsNone) {
  const Notes notes{{marking(Seat::x, 0, 1s), marking(Seat::x, 1, 10'999ms), marking(Seat::x, 2, 11s)},
                    {marking(Seat::o, 0, 1s), marking(Seat::o, 4, 2s)}};
  const Match match = settle({.sync = 10s}, notes);
  EXPECT_EQ(rulings_of(match),
            (std::vector{Ruling::counts, Ruling::gone, Ruling::counts, Ruling::too_soon, Ruling::counts}));
  EXPECT_EQ(marks_of(match.board, Seat::x), 0b101);
  EXPECT_EQ(marks_of(match.board, Seat::o), 0b10000);
}

TEST(Settling, NobodyClaimsInThePastOrWithTheRivalsMark) {
  const Notes notes{{Note{20s}, marking(Seat::x, 0, 5s), marking(Seat::o, 1, 21s)},
                    {marking(Seat::o, 0, 9s)}};
  const Match match = settle({}, notes);
  EXPECT_EQ(marks_of(match.board, Seat::x), 0);
  EXPECT_EQ(marks_of(match.board, Seat::o), 1);
}

// Whatever part of the two logs a device holds, what it calls settled is what all of them give.
TEST(Settling, NoLaterNoteChangesASettledEnding) {
  Rng rng(3);
  int settled_early = 0;
  int overturned = 0;
  for (int game = 0; game < 100; ++game) {
    const Terms terms{.sync = Millis(rng.between(0, 3))};
    Notes notes;
    for (const Seat seat : both_seats) {
      for (Millis at{0}; notes[seat].size() < 10;)
        notes[seat].push_back(marking(seat, rng.below(9), at += Millis(rng.between(1, 5))));
    }
    const Match whole = settle(terms, notes);
    for (int trial = 0; trial < 30; ++trial) {
      Notes part = notes;
      for (const Seat seat : both_seats) part[seat].resize(rng.below(11));
      const Match seen = settle(terms, part);
      overturned += seen.ending && seen.ending != whole.ending ? 1 : 0;
      if (!seen.is_settled()) continue;
      ++settled_early;
      ASSERT_EQ(seen.ending, whole.ending);
      ASSERT_EQ(seen.board, whole.board);
    }
  }
  EXPECT_GT(settled_early, 50);
  EXPECT_GT(overturned, 50);
}

TEST(Poker, AllHandsFallIntoTheKnownCounts) {
  std::array<int, 9> counts{};
  // Every number with five of 52 bits set, in rising order.
  for (std::uint64_t bits = 31; bits < std::uint64_t{1} << 52;) {
    ++counts.at(static_cast<std::size_t>(kind_of(Resources(bits))));
    const std::uint64_t carried = bits + (bits & -bits);
    bits = carried | (bits ^ carried) >> (std::countr_zero(bits) + 2);
  }
  EXPECT_EQ(counts, (std::array{1'302'540, 1'098'240, 123'552, 54'912, 10'200, 5108, 3744, 624, 40}));
}

TEST(Poker, RanksBreakTiesInTheUsualOrder) {
  const std::array rising{hand({13, 12, 11, 10, 8}), hand({14, 6, 4, 3, 2}), hand({2, 2, 14, 13, 12}),
                          hand({3, 3, 5, 4, 2}),     hand({3, 3, 6, 4, 2}),  hand({12, 12, 11, 11, 14}),
                          hand({13, 13, 2, 2, 3}),   hand({14, 2, 3, 4, 5}), hand({2, 3, 4, 5, 6}),
                          hand({2, 2, 2, 14, 14}),   hand({3, 3, 3, 2, 2})};
  for (std::size_t i = 1; i < rising.size(); ++i)
    EXPECT_LT(strength_of(rising[i - 1]), strength_of(rising[i])) << i;
}

TEST(Poker, AVisitAllowsOneSwapAndNoneCountsAfterTheLimit) {
  const Terms terms{&poker, 1s, 60s, 5};
  Notes notes;
  const auto swap_at = [&](Place place, Millis at) {
    notes.x.push_back({at, poker.moves(settle(terms, notes).board, Seat::x, place).at(0)});
  };
  swap_at(0, 10s);
  swap_at(0, 20s);
  swap_at(1, 30s);
  swap_at(0, 40s);
  EXPECT_FALSE(settle(terms, notes, 59s).ending);
  swap_at(2, 60s);
  const Match match = settle(terms, notes);
  EXPECT_EQ(rulings_of(match),
            (std::vector{Ruling::counts, Ruling::same_visit, Ruling::counts, Ruling::counts}));
  EXPECT_EQ(match.ending.value().cause, Ending::Cause::time);
}

TEST(Poker, TheComputerBeatsAPlayerWhoStaysPutAndNoCardIsLost) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Play play({{&poker, 12s, 5min, seed}, usual_layout(5, 30)}, {}, {Driver::hand, Driver::computer});
    const Board dealt = play.match().board;
    play.rest(Seat::x);
    play.advance(longest_match);
    const auto all_cards = [](const Board& board) {
      std::multiset<Resource> cards;
      for (const Resources pile : board.lying)
        std::ranges::copy(pile.list(), std::inserter(cards, cards.end()));
      for (const Seat seat : both_seats)
        std::ranges::copy(board.carried[seat].list(), std::inserter(cards, cards.end()));
      return cards;
    };
    EXPECT_EQ(all_cards(play.match().board), all_cards(dealt));
    EXPECT_EQ(play.match().board.carried.o.list().size(), 5U);
    wins += play.match().ending.value().winner == Seat::o ? 1 : 0;
  }
  EXPECT_GE(wins, 18);
}

TEST(Playing, AFigureSetsOffOnlyAfterTheSyncTimeAndItsSum) {
  Layout layout = usual_layout(9, 10);
  layout.start = {5, 0};
  layout.speeds = {1, 1};
  for (const bool sums : {false, true}) {
    Play play({.terms = {.sync = 20s}, .layout = layout, .sums = sums}, {}, {Driver::hand, Driver::remote});
    play.head_for(Seat::x, 6);
    play.advance(6s);
    play.head_for(Seat::x, 3);
    play.advance(50s);
    if (sums) {
      EXPECT_FALSE(play.answer(Seat::x, 0));
      EXPECT_FALSE(play.walker(Seat::x).goal);
      const Sum sum = play.walker(Seat::x).sum.value();
      EXPECT_EQ(std::ranges::count(sum.choices, sum.left * sum.right), 1);
      EXPECT_TRUE(play.answer(Seat::x, sum.left * sum.right));
      play.advance(70s);
    }
    EXPECT_EQ(play.notes().x, (std::vector{marking(Seat::x, 6, 5s), marking(Seat::x, 3, sums ? 60s : 35s)}));
  }
}

TEST(Playing, EveryGameOnOneDeviceEndsWhateverIsPicked) {
  Rng rng(11);
  for (int game = 0; game < 60; ++game) {
    const Ruleset& rules = rng.one_in(2) ? tic_tac_toe : poker;
    const geogame::Setup setup{{&rules, Millis(1000 * rng.between(0, 30)), 3min, rng.next()},
                               usual_layout(rules.places, 30)};
    Play play(setup, {}, {Driver::hand, rng.one_in(2) ? Driver::hand : Driver::computer},
              static_cast<Skill>(rng.below(3)));
    for (int tap = 0; tap < 1000 && !play.match().is_settled(); ++tap) {
      play.advance(play.now() + Millis(rng.between(0, 20'000)));
      const Seat seat = rng.one_in(2) ? Seat::x : Seat::o;
      if (play.walker(seat).driver != Driver::hand) continue;
      if (const auto move = play.awaited() == seat ? play.hint(seat) : std::nullopt) play.make(seat, *move);
      play.head_for(seat, rng.below(rules.places));
    }
    ASSERT_TRUE(play.match().is_settled()) << game;
    EXPECT_EQ(play.match().moves_made(), std::ssize(play.match().claims)) << game;
  }
}

}  // namespace
}  // namespace mythtrail::geogame
