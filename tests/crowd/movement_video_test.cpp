// From a video file, through both helpers, to the ball.
#include <gmock/gmock.h>

#include "game/posix/video.h"
#include "game/side/attention/arm.h"
#include "game/side/crowd/field.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"
#include "tools/bench/film.h"

namespace mythtrail::test {
namespace {

using bench::Disc;
using bench::Film;
using Strokes = std::vector<crowd::Stroke>;

constexpr int film_rate = 30;
constexpr double film_aspect = 4.0 / 3;

// For each frame.
std::vector<Strokes> strokes_in(const Film& film) {
  const Scratch folder;
  posix::VideoFeed feed;
  must(feed.open({.source = must(posix::VideoSource::parse(folder.write("film.y4m", film.bytes()).string())),
                  .movement = true}));
  std::vector<Strokes> all;
  for (posix::VideoFrame frame; must(feed.next(frame));) all.push_back(frame.movement.strokes);
  return all;
}

// How far a weightless ball in the middle has gone soon after these frames, in heights of the picture.
std::pair<double, double> ball_after(std::span<const Strokes> frames) {
  crowd::Field field({.floor_left = 1, .floor_right = 1}, film_aspect);
  field.add({.bounce = 0}, {0.5F, 0.5F});
  for (const Strokes& strokes : frames) field.step(strokes, 1.0F / film_rate);
  field.step({}, 0.1F);
  return {(field.balls()[0].at.x - 0.5) * film_aspect, field.balls()[0].at.y - 0.5};
}

struct Wave {
  double step;  // From frame to frame, in heights of the picture. The hand is 0.12 wide, and the ball 0.18.
  int mottle;
  std::uint8_t shade;
};

class Waves : public testing::TestWithParam<Wave> {};

TEST_P(Waves, PushTheBallTheirWay) {
  const auto [step, mottle, shade] = GetParam();
  const int frames = std::max(2, static_cast<int>(0.25 / step));
  Film film(400, 300, film_rate, mottle);
  const auto bearing = [](int eighth) {
    return std::pair{std::cos(eighth * std::numbers::pi / 4), std::sin(eighth * std::numbers::pi / 4)};
  };
  for (int eighth = 0; eighth < 8; ++eighth) {
    const auto [across, down] = bearing(eighth);
    // The last step of a wave is halved by the middle of the ball.
    for (int frame = 0; frame < frames; ++frame) {
      const double along = (frame - frames + 1.5) * step;
      film.shoot({{.x = 0.5 + across * along / film_aspect, .y = 0.5 + down * along, .shade = shade}});
    }
  }
  const std::vector<Strokes> all = strokes_in(film);
  for (int eighth = 0; eighth < 8; ++eighth) {
    const auto [across, down] = bearing(eighth);
    const auto [x, y] = ball_after(std::span(all).subspan(eighth * frames + 1, frames - 1));
    EXPECT_GT(x * across + y * down, 0.03) << eighth;
    EXPECT_LT(std::abs(x * down - y * across), 0.6 * (x * across + y * down)) << eighth;
  }
}

std::vector<Wave> all_waves() {
  std::vector<Wave> waves;
  // From 0.35 on, the hand is clear of the ball in both frames.
  for (const double step : {0.015, 0.04, 0.08, 0.12, 0.35, 0.55})
    waves.insert(waves.end(), {{step, 0, 205}, {step, 30, 205}, {step, 30, 30}});
  return waves;
}

INSTANTIATE_TEST_SUITE_P(CrowdMovement, Waves, testing::ValuesIn(all_waves()), [](const auto& wave) {
  return fmt::format("Step{:.0f}Mottle{}Shade{}", wave.param.step * 1000, wave.param.mottle,
                     wave.param.shade);
});

TEST(CrowdMovement, AStillPictureNoiseAndChangesOfLightGiveNoStroke) {
  const std::vector<bench::Light> lights{{},
                                         {.noise = 8},
                                         {.noise = 30},
                                         {.gain = 1.08},
                                         {.gain = 1.6},
                                         {.gain = 3},
                                         {.gain = 0.3},
                                         {.gain = 0},
                                         {.offset = 14},
                                         {.offset = -40},
                                         {.gain = 0.8, .offset = 20},
                                         {.gain = 1.5, .noise = 8, .reach = 0.45},
                                         {.gain = 0.6, .reach = 0.1}};
  Film film(400, 300, film_rate);
  const std::vector<Disc> frozen = bench::waving_crowd(0);
  for (const bench::Light& light : lights) {
    film.shoot(frozen);
    for (int frame = 0; frame < 2; ++frame) film.shoot(frozen, light);
  }
  film.shoot(frozen);
  film.shoot(bench::waving_crowd(0.04));
  std::vector<Strokes> all = strokes_in(film);
  ASSERT_EQ(all.size(), 3 * lights.size() + 2);
  EXPECT_GT(all.back().size(), 20U) << "The same crowd is seen once it moves.";
  all.pop_back();
  for (std::size_t frame = 0; frame < all.size(); ++frame) EXPECT_EQ(all[frame].size(), 0U) << frame;
  EXPECT_EQ(ball_after(all), std::pair(0.0, 0.0));
}

TEST(CrowdMovement, AWaveIsSeenThroughNoiseAndFlicker) {
  Film film(400, 300, film_rate);
  for (int frame = 0; frame < 6; ++frame)
    film.shoot({{.x = 0.3 + 0.04 * frame, .y = 0.5}}, {.gain = frame % 2 == 0 ? 1 : 1.1, .noise = 15});
  EXPECT_GT(ball_after(strokes_in(film)).first, 0.05);
}

// A player whose arms, on the camera's left and right, are raised by so much from 0 to 1.
std::vector<Disc> player_with_arms(double left, double right, double standing = 0) {
  std::vector<Disc> discs{{0.5, 0.85 - standing, 0.2, 45}, {0.5, 0.53 - standing, 0.1}};
  for (const auto& [side, raised] : {std::pair{-1, left}, std::pair{1, right}}) {
    const double angle = 2.7 - 2.3 * raised;
    for (int joint = 1; joint <= 10; ++joint) {
      discs.push_back({0.5 + side * (0.11 + 0.03 * joint * std::sin(angle)),
                       0.72 - standing - 0.04 * joint * std::cos(angle), joint < 10 ? 0.04 : 0.055,
                       static_cast<std::uint8_t>(joint < 10 ? 45 : 205)});
    }
  }
  return discs;
}

TEST(RaisedArm, AnswersOnThePlayersOwnSideAndNothingElseDoes) {
  Film film(400, 300, film_rate);
  const auto gesture = [&](int frames, double left, double right, double standing) {
    for (int frame = 0; frame < 2 * frames + 20; ++frame) {
      const double up = std::max(0.0, 1 - std::abs(frame - frames) / static_cast<double>(frames));
      film.shoot(player_with_arms(left * up, right * up, standing * up));
    }
  };
  gesture(10, 1, 0, 0);
  gesture(12, 1, 1, 0);
  gesture(40, 0, 1, 0);
  gesture(15, 0, 0, 0.25);
  gesture(15, 0, 1, 0);
  attention::ArmWatcher watcher;
  std::vector<attention::Side> answers;
  double second = 0;
  for (const Strokes& strokes : strokes_in(film)) {
    if (const auto side = watcher.see(crowd::mirrored(strokes), second += 1.0 / film_rate))
      answers.push_back(*side);
  }
  using enum attention::Side;
  EXPECT_THAT(answers, testing::ElementsAre(right, left, left));
}

}  // namespace
}  // namespace mythtrail::test
