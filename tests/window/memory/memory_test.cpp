#include <fmt/core.h>

#include "client/paint/canvas.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

const std::string small_size = "960x540";
const std::string to_memory = "tap camp\ntap to-games\ntap play-memory\n";
const std::string play_out = "\nuntil memory-over tap best-card onward\n";

// Each is of one shade of magenta, which nothing else on the screen has.
void add_photos(const std::filesystem::path& folder, int count) {
  std::filesystem::create_directories(folder);
  for (int number = 0; number < count; ++number) {
    const paint::Image photo(80, 60);
    paint::Canvas(photo).fill(paint::Path::rectangle({0, 0, 80, 60}), paint::Color{1, number * 0.02, 1});
    save_picture(photo, folder / fmt::format("{}.png", number));
  }
}

bool shows_a_photo(const std::filesystem::path& shot) {
  const paint::Image image = load_picture(shot);
  const auto is_magenta = [](std::uint32_t pixel) { return (pixel & 0xF0C0F0) == 0xF000F0; };
  return std::ranges::count_if(image.pixels(), is_magenta) > 1000;
}

TEST(MemoryWindow, AgainstTheComputerOverTwoRoundsTowardsAGoal) {
  const Cli mia("Mia");
  EXPECT_TRUE(Display().plays(mia.home(),
                              to_memory + R"(
    tap to-progress
    tap set-goal
    tap higher-goal
    expect Your goal is a skill of 60.
    tap back
    tap more-rounds
    tap own-cards
    tap start-memory
    expect Round 1 of 2
    key escape
    tap speed-50
    tap resume
    until round-over tap best-card onward)" +
                                  play_out + R"(
    expect You win!
    expect Rounds won: Mia 2, Sleepy Troll 0.
    expect You have reached your goal of 60!
    tap to-progress
    expect Now it is 100.
    expect 1 won, 0 lost, 0 tied
  )",
                              small_size));
}

TEST(MemoryWindow, TwoAtOneScreenPlayTogetherWithPhotosOnceThereAreEnough) {
  const Cli mia("Mia");
  add_photos(mia.files / "few", 7);
  mia.files.write("few/cat.jpg", "no picture");
  add_photos(mia.files / "enough", 10);
  const auto shot = mia.files / "shot.png";
  ASSERT_TRUE(Display().plays(mia.home(),
                              to_memory +
                                  fmt::format(R"(
    tap with-friend
    tap together
    type Grandpa
    tap own-photos
    type {0}/few
    tap yes
    expect Memory needs 10 different photos, and the folder {0}/few has 7.
    expect cat.jpg: The picture is not a whole PNG, JPEG or GIF file.
    tap ok
    tap own-photos
    type {0}/enough/3.png
    tap yes
    tap start-memory
    expect 36 turns left
    key tab
    key right
    key down
    key enter
    expect Find the same picture.
    shot {1})",
                                              mia.files.path().string(), shot.string()) +
                                  play_out + "expect You did it together!\nexpect Grandpa",
                              small_size));
  EXPECT_TRUE(shows_a_photo(shot));
}

TEST(MemoryWindow, AsAStationThatNeedsTwoWins) {
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  mia({"quest", "publish", "--group", "Class", mia.files.write("fair.yaml", R"(
id: fair
title: The fair
check_in: [code]
stations:
  - {id: gate, type: info, at: "47.07, 15.43", text: Come in.}
  - {id: tent, type: memory, after: gate, at: "47.071, 15.43", text: Beat the thief twice., wins: 2, level: 2}
)")});
  const Json codes = mia({"quest", "codes", "fair"})["codes"];
  ASSERT_TRUE(
      Display().plays(mia.home(),
                      fmt::format(R"(
    tap quests
    tap quest-fair
    tap start-quest
    tap code
    type {}
    key enter
    tap onward
    tap code
    type {}
    key enter
    tap start-game
    expect Sharp Thief
    until memory-won tap best-card onward again
    expect 1 more win to go
    tap again
    until memory-won tap best-card onward again
    expect This station is done!
    tap memory-done
    tap onward
    wait reward
  )",
                                  codes[0]["code"].get<std::string>(), codes[1]["code"].get<std::string>()),
                      small_size));
  EXPECT_EQ(mia({"results", "Class"})["runs"][0]["finished"], true);
}

// Ana owns the group, and both use one relay.
class MemoryWindows : public ::testing::Test {
 protected:
  MemoryWindows() {
    const std::string invite = ana({"group", "create", "Family"})["invite"];
    ben({"group", "join", invite, "--peer", Serving(ana).address});
    for (const Cli* member : {&ana, &ben}) {
      (*member)({"relay", "add", address});
      (*member)({"sync", address});
    }
  }

  static void expect_success(Process& game) {
    const Finished finished = game.wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  Scratch data;
  Process relay{{program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"}};
  std::string address = relay.await("listening on ");
  Cli ana{"Ana"};
  Cli ben{"Ben"};
  Display anas_display;
  Display bens_display;
};

TEST_F(MemoryWindows, PlayWithPhotosChatAndPointerAcrossARestartAndThenShareProgress) {
  add_photos(ana.files / "photos", 10);
  const auto shot = ben.files / "shot.png";
  anas_display.use_real_ports();
  bens_display.use_real_ports();
  const auto anas = anas_display.start(ana.home(),
                                       to_memory +
                                           fmt::format(R"(
    tap with-device
    tap own-photos
    type {}
    tap yes
    tap start-memory
    tap invite-1
    tap to-chat
    type Hi <b>Ben</b>
    key enter
    tap ok
    until cut-off tap best-card onward
    say alone)",
                                                       (ana.files / "photos").string()) +
                                           play_out + R"(
    tap to-chat
    expect Ben: Well played!
    tap ok
    tap again
    expect Ben has left the game.
    tap to-progress
    tap to-sharing
    tap members-1
    expect Sharing: 1 of 1
    expect Games played: 1.
    quit
  )",
                                       small_size);
  ASSERT_TRUE(bens_display.plays(ben.home(), R"(
    expect Ana invites you to Memory!
    expect You play 1 round against each other.
    tap accept
    expect Ana: Hi <b>Ben</b>
    until their-pointer tap best-card onward
  )",
                                 small_size));
  anas->await("alone");

  const auto bens = bens_display.start(ben.home(),
                                       fmt::format(R"(
    until best-card tap onward
    tap best-card
    expect Find the same picture.
    shot {})",
                                                   shot.string()) +
                                           play_out + R"(
    tap to-chat
    tap emote-2
    tap accept
    tap pause
    tap leave-game
    tap yes
    tap camp
    tap to-games
    tap to-sharing
    tap share-1
    expect Ana will see your scores
    tap yes
  )",
                                       small_size);
  expect_success(*anas);
  EXPECT_TRUE(shows_a_photo(shot));
}

}  // namespace
}  // namespace mythtrail::test
