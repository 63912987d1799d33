// The steps that look over the whole game: wander, album, watch-fit and fits.
#include <gmock/gmock.h>
#include <sched.h>

#include "client/desktop/launch/confinement.h"
#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

using ::testing::HasSubstr;

// With the script beside the home.
Finished play_beside(const Cli& player, const std::string& script, const std::filesystem::path& home,
                     Display::Kind kind = Display::Kind::offscreen) {
  const Display display(kind);
  // A sanitizer could not write its report outside the folder, so it gets standard error.
  return run(
      display.command({"ASAN_OPTIONS=", "UBSAN_OPTIONS=", display.game(), "--home", home, "--size", "960x540",
                       "--seed", "1", "--script", player.files.write("script.txt", script + "\nquit\n")}));
}

bool can_wander() {
  return unshare(CLONE_NEWNET) == 0 && run({"ip", "link", "set", "lo", "up"}).status == 0 &&
         desktop::can_confine();
}

TEST(Tapper, AShortRunMeetsNoCrashAndNoDeadEndAndDamagesNothing) {
  if (!can_wander()) GTEST_SKIP() << "The tapper needs Landlock and a network namespace of its own.";
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  const Finished game = play_beside(mia, "wander 400", mia.home(), Display::Kind::x11);
  ASSERT_EQ(game.status, 0) << game.err;
  EXPECT_THAT(game.out, ::testing::ContainsRegex("400 inputs: [1-9][0-9] screens, [1-9][0-9]* MiB resident"));
  EXPECT_EQ(mia({"verify"})["ok"], true);
}

TEST(Tapper, TheGameCanTouchNothingOutsideTheScriptsFolder) {
  if (!can_wander()) GTEST_SKIP() << "The tapper needs Landlock and a network namespace of its own.";
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  const Scratch outside;
  EXPECT_THAT(play_beside(mia, "wander 1", outside / "home").err, HasSubstr("inside the script's folder"));

  const auto save_to = [](const std::filesystem::path& file) {
    return "tap save-bundle\nkey control-a\ntype " + file.string() + "\nkey enter\n";
  };
  const Finished game = play_beside(
      mia, "tap sync\n" + save_to(outside / "a.bundle") + "expect denied\nkey escape\nwander 1", mia.home());
  EXPECT_EQ(game.status, 0) << game.err;
  EXPECT_TRUE(is_empty(outside.path()));
}

TEST(Proofreading, ANameThatIsCutShortIsToldOnceKeptInTheAlbumAndFailsTheCheck) {
  const std::string name(40, 'W');
  const Cli mia(name);
  const Finished game = play_beside(mia,
                                    "watch-fit\nalbum pictures\ntap camp\ntap to-help\nfits\ntap "
                                    "to-credits\ntap ok\ntap back\ntap back\nfits",
                                    mia.home());
  const std::string misfit = "map: cut short: \"" + name + "\"";
  EXPECT_EQ(game.status, 1);
  EXPECT_THAT(game.err, HasSubstr("line 10: These texts do not fit:\n" + misfit));
  EXPECT_THAT(game.out, HasSubstr(misfit));
  EXPECT_EQ(game.out.find(misfit), game.out.rfind(misfit));
  EXPECT_THAT(contents_of(mia.files / "pictures/misfits.txt"), HasSubstr(misfit));
  EXPECT_THAT(contents_of(mia.files / "pictures/texts.txt"), HasSubstr("\nhelp\tHigh contrast\n"));
  for (const char* picture : {"map.jpg", "camp.jpg", "help.jpg", "help+dialog.jpg"})
    EXPECT_TRUE(contents_of(mia.files / "pictures" / picture).starts_with("\xFF\xD8")) << picture;
}

}  // namespace
}  // namespace mythtrail::test
