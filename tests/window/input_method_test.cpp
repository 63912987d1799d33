// Typing while XMODIFIERS names an input method: uim, with its engine for Korean.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

class InputMethod : public ::testing::Test {
 protected:
  InputMethod() {
    mia.files.write(".uim", "(define byeoru-commit-by-word? #t)");
    // uim serves only the locale of a language, and the system may have none.
    copy("/usr/lib/locale/C.utf8", mia.files / "en_US.UTF-8", std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] Words command(Words words) const {
    const std::string folder = mia.files.path();
    words.insert(words.begin(),
                 {"XMODIFIERS=@im=uim", "LC_ALL=en_US.UTF-8", "LOCPATH=" + folder,
                  "LIBUIM_USER_SCM_FILE=" + folder + "/.uim", "HOME=" + folder, "XDG_RUNTIME_DIR=" + folder});
    return display.command(words);
  }

  // On the welcome screen. It follows `steps`, and quits once Enter has made the player.
  void start_game(const std::string& steps = "") {
    const auto script =
        mia.files.write("script.txt", "tap nickname\nsay ready\n" + steps + "\nwait recovery\nquit");
    game.emplace(command({display.game(), "--home", mia.home(), "--size", "960x540", "--script", script}));
    game->await("ready");
    xdotool({"search", "--sync", "--onlyvisible", "--name", "Mythtrail", "windowfocus", "--sync"});
  }

  void start_method() {
    method.emplace(command({"stdbuf", "-oL", "uim-xim", "--trace-xim", "--engine=byeoru"}));
    method->await("XIM_SET_IC_FOCUS");
  }

  void xdotool(Words words) const {
    words.insert(words.begin(), "xdotool");
    EXPECT_EQ(run(display.command(words)).status, 0);
  }

  // xdotool lends a key to each symbol that the keyboard lacks, and takes it back after the delay.
  void press_slowly(Words keys) const {
    keys.insert(keys.begin(), {"key", "--delay", "200"});
    xdotool(keys);
  }

  std::string name_entered() {
    xdotool({"key", "Return"});
    const Finished finished = game->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
    return mia({"status"})["name"];
  }

  const Display display{Display::Kind::x11};
  const Cli mia;
  std::optional<Process> method;
  std::optional<Process> game;
};

TEST_F(InputMethod, AWholeWordArrivesAndTheKeysThatMadeItDoNot) {
  start_game();
  start_method();
  xdotool({"key", "M", "x", "BackSpace", "shift+space", "g", "k", "s", "r", "m", "f", "f", "BackSpace",
           "space", "shift+space", "a"});
  EXPECT_EQ(name_entered(), "M한글 a");
}

TEST_F(InputMethod, WhileItIsNotRunningPlainAndDeadKeysWork) {
  start_game();
  press_slowly({"M", "dead_acute", "c"});
  EXPECT_EQ(name_entered(), "Mć");
}

TEST_F(InputMethod, TypingGoesOnWhenItDiesInTheMiddleOfAnAnswer) {
  start_game("expect 77\nshot typing.png");
  start_method();
  kill(method->pid(), SIGSTOP);
  xdotool({"key", "x"});
  method->stop(SIGKILL);
  ASSERT_TRUE(eventually([&] {
    press_slowly({"7"});
    return exists(mia.files / "typing.png");
  }));
  press_slowly({"ctrl+a", "M", "dead_acute", "c"});
  EXPECT_EQ(name_entered(), "Mć");
}

}  // namespace
}  // namespace mythtrail::test
