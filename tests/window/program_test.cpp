#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

using ::testing::HasSubstr;

TEST(Window, TakesTheMouseAndKeyboardOfTheDisplayItself) {
  Display display(Display::Kind::x11);
  const Cli mia;
  const auto game = display.start(mia.home(), "wait welcome\nsay ready\nwait recovery\nquit");
  game->await("ready");
  const auto xdotool = [&](Words words) {
    words.insert(words.begin(), "xdotool");
    return run(display.command(words)).status;
  };
  // Onto the nickname field, and then onto the button.
  ASSERT_EQ(xdotool({"search", "--sync", "--onlyvisible", "--name", "Mythtrail", "windowfocus", "--sync",
                     "mousemove", "--window", "%1", "640", "463", "click", "1"}),
            0);
  ASSERT_EQ(xdotool({"key", "M", "x", "BackSpace", "a", "Left", "i", "End"}), 0);
  ASSERT_EQ(xdotool({"key", "--delay", "200", "dead_caron", "c", "i", "dead_acute", "c"}), 0);
  ASSERT_EQ(xdotool({"mousemove_relative", "0", "110", "click", "1"}), 0);
  const Finished finished = game->wait();
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(mia({"status"})["name"], "Miačić");
}

TEST(Window, AGamepadPlaysIt) {
  const Cli mia("Mia");
  EXPECT_TRUE(Display(Display::Kind::x11)
                  .plays(mia.home(), "tap camp\nwait to-help\npad b\nwait map\nabsent to-help"));
}

TEST(Window, ShowsWhatTheOffscreenProgramShows) {
  const auto first_fight = [](Display::Kind kind) {
    const Cli mia;
    const auto file = mia.files / "fight.png";
    EXPECT_TRUE(Display(kind).plays(
        mia.home(),
        "freeze\ntype Mia\ntap begin\ntap written-down\nwait pointer\ntap back\nshot " + file.string(),
        "500x800"));
    return load_picture(file);
  };
  const paint::Image real = first_fight(Display::Kind::x11);
  const paint::Image offscreen = first_fight(Display::Kind::offscreen);
  const auto real_bytes = as_bytes(real.pixels());
  const auto offscreen_bytes = as_bytes(offscreen.pixels());
  ASSERT_EQ(real_bytes.size(), offscreen_bytes.size());
  std::size_t unlike = 0;
  for (std::size_t i = 0; i < real_bytes.size(); ++i)
    unlike +=
        std::abs(std::to_integer<int>(real_bytes[i]) - std::to_integer<int>(offscreen_bytes[i])) > 3 ? 1 : 0;
  EXPECT_LT(unlike, real_bytes.size() / 1000);
}

TEST(Window, AScriptFailsWhenWhatShouldBeAbsentIsThere) {
  Display display;
  const Cli mia("Mia");
  EXPECT_TRUE(display.plays(mia.home(), "wait map\nabsent Ben\nabsent welcome"));
  for (const std::string text_or_id : {"Mia", "camp"}) {
    EXPECT_THAT(display.plays(mia.home(), "wait map\nabsent " + text_or_id).message(),
                HasSubstr("\"" + text_or_id + "\" is on the screen."));
  }
}

TEST(Window, PlayersShareADeviceAndTheLastOneGoesOn) {
  Display display(Display::Kind::x11);
  const Cli mia("Mia");
  ASSERT_TRUE(display.plays(mia.home(), R"(
    tap quest-moon-thief
    tap start-quest
    tap camp
    tap change-player
    tap new-player
    tap begin
    expect A nickname
    type Ben
    key enter
    key enter
    tap skip
  )"));
  EXPECT_TRUE(display.plays(mia.home(), R"(
    expect Ben
    wait quest-moon-thief
    tap camp
    tap change-player
    tap player-1
    expect Mia
    wait station-bat
  )"));
}

TEST(Window, ARecoveryCodeAndOneSyncBringAPlayerBack) {
  Display display;
  display.use_real_ports();
  const Cli lost;
  const Cli fresh;
  const std::string code = lost({"init", "--name", "Mia"})["recovery_code"];
  const Serving served(lost);
  ASSERT_TRUE(display.plays(fresh.home(),
                            "tap recover\ntype " + code + "\nkey enter\ntap ok\ntap sync-address\ntype " +
                                served.address + "\nkey enter\ntap back\nwait map\nexpect Mia"));
  EXPECT_EQ(fresh({"status"})["player"], lost({"status"})["player"]);
}

TEST(Window, ADamagedReplicaIsReportedAndLeftAlone) {
  const Cli mia;
  const auto file = mia.files.write("home/replica.db", std::string(5000, 'x'));
  EXPECT_TRUE(
      Display().plays(mia.home(), "expect That did not work\nexpect replica.db\ntap ok\nwait new-player"));
  EXPECT_EQ(contents_of(file), std::string(5000, 'x'));
}

TEST(Window, WithoutASoundDeviceItIsSilentOnStandardErrorToo) {
  const Display display(Display::Kind::x11);
  const Cli mia("Mia");
  const auto script =
      mia.files.write("script.txt", "tap quest-moon-thief\ntap start-quest\ntap open\nwait station\nquit");
  // This driver writes to a file, and has been given none.
  const Finished game = run(display.command(
      {"ALSOFT_DRIVERS=wave", program("mythtrail"), "--home", mia.home(), "--script", script}));
  EXPECT_EQ(game.status, 0);
  EXPECT_THAT(game.err, ::testing::AnyOf("", "Setting vertical sync not supported\n"));  // Of Xvfb.
}

TEST(Program, NamesWhatKeepsItFromStarting) {
  const Scratch files;
  const auto refusal = [&](const std::string& option, const std::string& value, int status) {
    const Finished game =
        run({"env", "-u", "DISPLAY", program("mythtrail"), "--home", files / "home", option, value});
    EXPECT_EQ(game.status, status) << option;
    return game.err;
  };
  EXPECT_THAT(refusal("--size", "99999x10", 2), HasSubstr("as in 1280x720"));
  EXPECT_THAT(refusal("--lang", "xx", 2), HasSubstr("The languages are: en"));
  EXPECT_THAT(refusal("--script", files.write("bad.txt", "\nclick camp"), 1), HasSubstr("bad.txt, line 2"));
  EXPECT_THAT(refusal("--lang", "en_GB", 1), HasSubstr("There is no display"));
  EXPECT_FALSE(exists(files / "home"));
}

}  // namespace
}  // namespace mythtrail::test
