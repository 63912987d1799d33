// The rules of Attention, on a simulated clock.
#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "game/side/attention/game.h"

namespace mythtrail::attention {
namespace {

using namespace std::chrono_literals;

Side right_side(const Round& round) {
  return round.crowned ? Side::right : Side::left;
}

// Calls `in_round` as each round begins.
Report play_rounds(Game game, const std::function<void(Game&)>& in_round) {
  for (game.advance(rest_between_rounds); !game.over(); game.advance(game.round().ends + rest_between_rounds))
    in_round(game);
  return game.report();
}

void answer_after(Game& game, Millis delay, Side side) {
  game.advance(game.round().begins + delay);
  game.answer(side);
}

TEST(Attention, ElevenRoundsInAHundredHaveACrownOnAnyOfFourDifferentFigures) {
  double rounds = 0;
  std::array<double, figures_shown> crowns_at{};
  std::set<std::array<int, figures_shown>> orders;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Report report = play_rounds({seed, first_window, 100}, [&](Game& game) {
      ++rounds;
      orders.insert(game.round().figures);
      if (const auto crowned = game.round().crowned) ++crowns_at.at(*crowned);
      answer_after(game, 500ms, right_side(game.round()));
    });
    ASSERT_GE(report.crowns, 2) << seed;
  }
  EXPECT_NEAR((crowns_at[0] + crowns_at[1] + crowns_at[2] + crowns_at[3]) / rounds, 0.11, 0.002);
  EXPECT_THAT(crowns_at, testing::Each(testing::DoubleNear(0.11 * rounds / 4, 0.003 * rounds)));
  EXPECT_EQ(orders.size(), 5U * 4 * 3 * 2);
  for (const auto& order : orders) EXPECT_EQ(std::set(order.begin(), order.end()).size(), 4U);
}

TEST(Attention, LastsNinetySecondsAtEverySpeedHoweverTheClockTicks) {
  for (const int speed : {50, 100, 125}) {
    Game smooth(1, first_window, speed);
    for (Millis now{}; now < 90s; now += 7ms) smooth.advance(now);
    smooth.advance(89'999ms);
    EXPECT_FALSE(smooth.over());
    smooth.advance(90s);
    EXPECT_TRUE(smooth.over());
    EXPECT_FALSE(smooth.answer(Side::left));

    Game jumpy(1, first_window, speed);
    jumpy.advance(1h);
    EXPECT_EQ(jumpy.report(), smooth.report());
    EXPECT_EQ(jumpy.report().rounds(), jumpy.report().missed);
    EXPECT_GT(jumpy.report().missed, 10);
  }
}

TEST(Attention, ReportsTheMeanOfTheFirstAnswersOnly) {
  Game game(3, first_window, 100);
  EXPECT_FALSE(game.answer(Side::left)) << "Nothing has risen yet.";
  const auto next_round = [&] { game.advance(game.round().ends + rest_between_rounds); };
  next_round();
  answer_after(game, 400ms, right_side(game.round()));
  answer_after(game, 900ms, game.round().crowned ? Side::left : Side::right);
  next_round();
  answer_after(game, 1000ms, game.round().crowned ? Side::left : Side::right);
  answer_after(game, 1500ms, right_side(game.round()));
  next_round();
  answer_after(game, game.round().ends - game.round().begins, right_side(game.round()));
  EXPECT_EQ(game.report().right, 1);
  EXPECT_EQ(game.report().wrong, 1);
  EXPECT_EQ(game.report().missed, 1);
  EXPECT_EQ(game.report().mean_response, 700ms);
  EXPECT_EQ(decode_report(encode(game.report())), game.report());
}

TEST(Attention, AHeldKeyAnswersNothing) {
  Game game(1, first_window, 100);
  for (Millis now{}; now < 20s; now += 40ms) {
    game.advance(now);
    EXPECT_FALSE(game.answer(Side::left));
  }
}

TEST(Attention, TheWindowSettlesNearWhatThePlayerCanDo) {
  const auto after_five_games = [](Millis needs) {
    Millis window = first_window;
    for (std::uint64_t seed = 0; seed < 5; ++seed)
      window = play_rounds({seed, window, 100}, [&](Game& game) {
                 if (game.round().begins + needs < game.round().ends)
                   answer_after(game, needs, right_side(game.round()));
               }).window;
    return window.count();
  };
  EXPECT_EQ(after_five_games(400ms), shortest_window.count());
  EXPECT_NEAR(after_five_games(1500ms), 1560, 200);
  EXPECT_EQ(after_five_games(5s), longest_window.count());
}

TEST(Attention, ASpeedHoldsFromTheNextRound) {
  Game game(1, first_window, 100);
  game.advance(1s);
  game.set_speed(50);
  EXPECT_EQ(game.round().ends - game.round().begins, 3s);
  game.answer(right_side(game.round()));
  game.advance(5s);
  EXPECT_EQ(game.round().ends - game.round().begins, 6s);
}

TEST(Attention, AlwaysAnsweringLeftNeverWins) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (const int speed : {50, 100})
      EXPECT_FALSE(play_rounds({seed, longest_window, speed}, [](Game& game) {
                     answer_after(game, 300ms, Side::left);
                   }).wins(50));
  }
}

}  // namespace
}  // namespace mythtrail::attention
