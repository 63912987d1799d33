// Crowd ball's room and games, on strokes that are made up.
#include <gmock/gmock.h>

#include "game/side/crowd/beach_ball.h"
#include "game/side/crowd/bomb.h"
#include "tests/support/results.h"

namespace mythtrail::crowd {
namespace {

const Room unmirrored{.mirror = false};

std::vector<Stroke> wave_at(const Game& game, float across, float down) {
  if (game.field().balls().empty()) return {};
  const Spot at = game.field().balls().front().at;
  return std::vector<Stroke>(5, {at, {at.x + across, at.y + down}});
}

template <typename Crowd>
double play_to_the_end(Game& game, Crowd strokes) {
  double second = 0;
  for (; !game.over() && second < 600; second += 1.0 / 30) game.see(strokes(), second);
  return second;
}

TEST(RoomFile, GivesSharesOfThePicture) {
  const Room room =
      test::must(read_room("Movement: camera:1\nmirror: no\nwalls: {left: 10, right: 90}\n"
                           "floor: {left: 30, right: 10}\nteam line: {top: 60, bottom: 40}\n",
                           "hall.yaml"));
  EXPECT_EQ(room.movement, "camera:1");
  EXPECT_FALSE(room.mirror);
  EXPECT_FLOAT_EQ(room.floor_at(0.5F), 0.8F);
  EXPECT_EQ(room.half_of({0.55F, 0.1F}), Team::left);
  EXPECT_EQ(room.half_of({0.55F, 0.9F}), Team::right);
}

TEST(RoomFile, AFaultIsNamedWithItsLine) {
  for (const auto& [text, words] : {std::pair{"flor: {left: 3}", "Did you mean \"floor\"?"},
                                    {"floor: {left: 0.3}", "from 0 to 60"},
                                    {"walls: {left: 80, right: 20}", "Each team needs 20 hundredths"},
                                    {"team_line: {top: 95}", "Each team needs 20 hundredths"},
                                    {"walls: [", "hall.yaml, line"}}) {
    const auto room = read_room(std::string("mirror: yes\n") + text, "hall.yaml");
    EXPECT_TRUE(test::fails(room, ErrorCode::invalid, words));
    EXPECT_TRUE(test::fails(room, ErrorCode::invalid, "hall.yaml, line 2"));
  }
}

TEST(CrowdField, NoStormOfWavesGetsABallOutOfTheRoom) {
  const Room hall{.left_wall = 0.2F, .right_wall = 0.9F, .floor_left = 0.4F, .floor_right = 1, .strength = 4};
  Field field(hall, 16.0F / 9);
  field.add({.gravity = 0.3F, .loft = 0.4F}, {0.5F, 0.2F});
  field.add({.gravity = 0.3F}, {0.7F, 0.2F});
  Rng rng(1);
  for (int frame = 0; frame < 5000; ++frame) {
    const Spot at = field.balls()[frame % 2].at;
    const auto way = [&] { return static_cast<float>(rng.between(-50, 50)) / 100; };
    field.step(std::vector<Stroke>(5, {at, {at.x + way(), at.y + way()}}),
               static_cast<float>(rng.between(0, 25)) / 100);
    for (const Ball& ball : field.balls()) {
      ASSERT_TRUE(ball.at.x > hall.left_wall && ball.at.x < hall.right_wall && ball.at.y > 0 &&
                  ball.at.y < hall.floor_at(ball.at.x))
          << frame;
    }
  }
}

TEST(BeachBall, AFlightLastsForAsLongAsTheCrowdKeepsItUp) {
  BeachBall waved(unmirrored, 4.0F / 3, 1);
  EXPECT_NEAR(play_to_the_end(waved, [&] { return wave_at(waved, 0, -0.02F); }), 63, 0.2);
  EXPECT_GE(waved.result().longest_flight_seconds, 59);

  BeachBall ignored(unmirrored, 4.0F / 3, 1);
  EXPECT_LT(play_to_the_end(ignored, [] { return std::vector<Stroke>(); }), 600);
  EXPECT_EQ(ignored.result(), TeamResult());
}

TEST(Bomb, TheHalfThatHasItLosesThePoint) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Bomb game(unmirrored, 4.0F / 3, seed);
    play_to_the_end(game, [&] { return wave_at(game, 0.02F, 0); });
    EXPECT_EQ(game.result().left_points, 3);
    EXPECT_EQ(game.result().right_points, 0);
    EXPECT_EQ(decode_result(encode(game.result())), game.result());
  }
}

TEST(TeamResult, AStationIsWonByALongFlightOrByTouchingTheBomb) {
  EXPECT_TRUE((TeamResult{.longest_flight_seconds = 10}.wins_station(10)));
  EXPECT_FALSE((TeamResult{.hits = 5, .longest_flight_seconds = 9}.wins_station(10)));
  EXPECT_TRUE((TeamResult{.mode = Mode::bomb, .hits = 1}.wins_station(10)));
  EXPECT_FALSE((TeamResult{.mode = Mode::bomb, .left_points = 3}.wins_station(10)));
}

TEST(Bomb, ASlopingFloorFavoursNobody) {
  Bomb game({.floor_left = 0.4F, .floor_right = 1}, 4.0F / 3, 1);
  play_to_the_end(game, [] { return std::vector<Stroke>(); });
  EXPECT_EQ(game.result().left_points + game.result().right_points, 5);
}

}  // namespace
}  // namespace mythtrail::crowd
