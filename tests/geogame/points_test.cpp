#include "game/side/geogame/points.h"

#include <gtest/gtest.h>

namespace mythtrail::geogame {
namespace {

// Of GeoTicTacToe, after `moves` that count.
Match ended_after(std::size_t moves, Ending::Cause cause, std::optional<Seat> winner) {
  return {.claims = std::vector<Claim>(moves), .ending = Ending{.cause = cause, .winner = winner}};
}

TEST(Points, GrowWithTheRivalsSkillAndFallWithMovesAndAHint) {
  const Match quick = ended_after(5, Ending::Cause::board, Seat::x);
  const int easy = points_for(quick, Seat::x, Skill::easy, false);
  EXPECT_EQ(easy, 100 + 10 * (most_places - 5));
  EXPECT_EQ(points_for(quick, Seat::x, Skill::hard, false), easy + 200);
  EXPECT_EQ(points_for(quick, Seat::x, Skill::easy, true), easy / 2);
  EXPECT_EQ(points_for(ended_after(7, Ending::Cause::board, Seat::x), Seat::x, Skill::easy, false),
            easy - 20);
}

TEST(Points, ADrawEarnsLessAndARivalWhoGivesUpAddsNothing) {
  EXPECT_EQ(points_for(ended_after(most_places, Ending::Cause::board, {}), Seat::o, Skill::medium, false),
            60);
  EXPECT_EQ(points_for(ended_after(1, Ending::Cause::given_up, Seat::o), Seat::o, Skill::medium, false), 200);
}

TEST(Points, NoneForAMatchThatIsLostOrCalledOffOrGoesOn) {
  EXPECT_EQ(points_for(ended_after(5, Ending::Cause::board, Seat::o), Seat::x, Skill::hard, false), 0);
  EXPECT_EQ(points_for(ended_after(0, Ending::Cause::called_off, {}), Seat::x, Skill::hard, false), 0);
  EXPECT_EQ(points_for(Match(), Seat::x, Skill::hard, false), 0);
}

}  // namespace
}  // namespace mythtrail::geogame
