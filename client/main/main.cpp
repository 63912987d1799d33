// mythtrail, the game.
#include <X11/Xlib.h>
#include <glib.h>

#include <clocale>
#include <cstdlib>

#include "base/text.h"
#include "client/main/arguments.h"
#include "client/screens/play/camp/active_player.h"
#include "client/screens/side/games.h"
#include "client/screens/teach/workshop_screen.h"
#include "client/window/confinement.h"
#include "client/window/run.h"
#include "game/platform/files.h"
#include "game/platform/languages/languages.h"

namespace mythtrail {
namespace {

constexpr screens::Features features{.side_games = screens::side_games,
                                     .sitting_games = screens::sitting_games,
                                     .games_screen = screens::games_screen,
                                     .workshop_screen = screens::workshop_screen};

// A script meets the same words on every system.
void take_usual_language(const platform::Home& home, bool scripted) {
  if (platform::set_language(home.language()) || scripted) return;
  for (const char* const* code = g_get_language_names(); *code != nullptr; ++code) {
    if (platform::set_language(*code)) return;
  }
}

// Xlib composes dead keys by the table of the locale, and that of "C" has only Latin-1: ć would become ç.
void take_keyboard_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
}

Result<> play(Arguments arguments) {
  constexpr std::size_t most_script_bytes = 1 << 20;
  if (arguments.script) {
    MT_ASSIGN(const Bytes text, platform::read_file(*arguments.script, most_script_bytes));
    MT_ASSIGN(arguments.window.script, window::parse_script(text, *arguments.script));
  }
  if (arguments.script && arguments.window.script->wanders())
    MT_TRY(window::confine(arguments.script->parent_path(), arguments.home.value_or("")));
  MT_ASSIGN(const platform::Home home, platform::Home::locate(arguments.home));
  if (!arguments.has_language) take_usual_language(home, arguments.script.has_value());
  take_keyboard_locale();
  // Without a display SFML would abort. This connection stays open, since an X server that loses its last
  // client restarts.
  const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    return fail(
        ErrorCode::unreachable,
        "There is no display to open a window on. Start the game from a desktop, or use mythtrail-cli.");
  }
  ui::Stage stage;
  screens::ActivePlayer player(stage, home, features, arguments.seed);
  return window::run(stage, arguments.window, [&] { player.tick(); });
}

int complain(const Error& error, int status) {
  fmt::print(stderr, "{}\n", printable(error.message));
  return status;
}

}  // namespace
}  // namespace mythtrail

int main(int argc, char** argv) {
  const auto arguments = mythtrail::read_arguments(argc, argv);
  if (!arguments) return mythtrail::complain(arguments.error(), 2);
  fmt::print("{}", arguments->answer);
  if (!arguments->answer.empty()) return 0;
  const auto played = mythtrail::play(*arguments);
  return played ? 0 : mythtrail::complain(played.error(), 1);
}
