#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

namespace fs = std::filesystem;

TEST(LanguageSwitch, WorksAtOnceAndIsKeptForEveryPlayerOfTheDevice) {
  Display display;
  const Cli mia;
  ASSERT_TRUE(display.plays(mia.home(), R"(
    expect Choose your hero
    tap to-language
    tap language-de
    tap ok
    expect Wähle deine Figur
  )" + new_player + R"(
    tap quest-moon-thief
    tap start-quest
    tap open
    expect Jemand hat den Mond geklaut
    tap onward
    expect 46 m nach Nordosten
    tap camp
    tap change-player
    tap new-player
  )" + new_player + "expect Das Abenteuer wartet"));
  ASSERT_TRUE(display.plays(mia.home(), R"(
    expect Das Abenteuer wartet
    tap camp
    tap to-help
    tap to-language
    tap language-en
    tap ok
    tap back
    expect Workshop
    tap back
    expect Adventure is waiting
  )"));
  EXPECT_TRUE(display.plays(mia.home(), "expect Adventure is waiting"));
}

TEST(LanguageSwitch, ANewLanguageIsOneFileWithItsOwnPlurals) {
  const Scratch prefix;
  create_directories(prefix / "bin");
  create_directories(prefix / "share/locale/pl/LC_MESSAGES");
  copy_file(fs::path(program("mythtrail")), prefix / "bin/mythtrail");
  const fs::path polish = prefix.write("pl.po", R"(
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "English"
msgstr "Polski"

msgid "{} station"
msgid_plural "{} stations"
msgstr[0] "{} stacja"
msgstr[1] "{} stacje"
msgstr[2] "{} stacji"
)");
  ASSERT_EQ(run({"msgfmt", "-o", prefix / "share/locale/pl/LC_MESSAGES/mythtrail.mo", polish}).status, 0);

  const Cli mia("Mia");
  const fs::path script = prefix.write("script", R"(
    tap quest-moon-thief
    expect 6 stacji
    expect Who Pinched the Moon?
    tap back
    tap camp
    tap to-help
    tap to-language
    expect Polski
    quit
  )");
  const Finished game =
      run(Display(Display::Kind::x11)
              .command({prefix / "bin/mythtrail", "--home", mia.home(), "--lang", "pl", "--script", script}));
  EXPECT_EQ(game.status, 0) << game.err;
}

}  // namespace
}  // namespace mythtrail::test
