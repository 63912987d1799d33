// Crowd ball, and Attention by a raised arm. A video file stands in for the camera.
#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"
#include "tools/bench/film.h"

namespace mythtrail::test {
namespace {

// The steps that choose a film of an empty room.
std::string choose_still_film(const Cli& player) {
  bench::Film film(64, 48, 10);
  for (int frame = 0; frame < 100; ++frame) film.shoot({});
  return fmt::format("tap choose-camera\ntype {}\ntap yes\n",
                     player.files.write("film.y4m", film.bytes()).string());
}

TEST_P(OnPhone, CrowdBallIsSetUpAndPlayed) {
  display.use_real_ports();
  const Cli mia("Mia");
  mia({"group", "create", "Class 4b of the Riverside Primary School"});
  const bool has_tabs = size() != "844x390";
  EXPECT_TRUE(plays(mia.home(), fmt::format(R"(
    freeze
    tap camp
    tap to-games
    tap play-crowd-ball
    fits
    {}
    {}
    wait picture
    fits
    {}
    tap start-crowd
    wait picture
    fits
    pass 4
    wait ball
    fits
    tap pause
    fits
    tap leave-game
    tap bomb
    tap start-crowd
    wait picture
    fits
    pass 4
    wait ball
    fits
    pass 100
    wait crowd-result
    fits
    tap crowd-done
    wait crowd-ball)",
                                            has_tabs ? "tap tab-camera\nfits" : "", choose_still_film(mia),
                                            has_tabs ? "tap tab-game" : "")));
}

TEST_P(OnPhone, AttentionShowsWhatTheCameraSees) {
  display.use_real_ports();
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), fmt::format(R"(
    freeze
    tap camp
    tap to-games
    tap play-crowd-ball
    {}
    {}
    tap back
    tap play-attention
    tap by-arm
    wait picture
    fits
    tap choose-camera
    type camera:{}
    tap yes
    tap start-attention
    wait without-camera
    fits)",
                                            size() != "844x390" ? "tap tab-camera" : "",
                                            choose_still_film(mia), (mia.files / "video0").string())));
}

}  // namespace
}  // namespace mythtrail::test
