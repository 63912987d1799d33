// mythtrail, the game.
#include <X11/Xlib.h>
#include <getopt.h>
#include <glib.h>

#include <array>
#include <charconv>

#include "base/text.h"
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

constexpr std::string_view usage = R"(Usage: mythtrail [OPTION]...
  --home DIR     Where the players are kept. Otherwise $MYTHTRAIL_HOME, or the XDG data folder
  --size WxH     The size of the window in pixels, such as 800x1280. Otherwise 1280x720
  --lang CODE    The language, such as en or de. Otherwise the one chosen in the game, or the system's
  --script FILE  Play the steps of FILE in the window; see docs/window-scripts.md
  --seed N       Make every fight follow from N, so that a script always meets the same cards
  --help         Show this
  --version      Show the version
)";

struct Arguments {
  std::optional<std::filesystem::path> home;
  std::optional<std::filesystem::path> script;
  std::optional<std::uint64_t> seed;
  bool has_language = false;
  window::Options window;
  std::string_view answer;  // To print instead of playing.
};

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Result<> read_size(std::string_view text, window::Options& options) {
  constexpr std::uint64_t least = 240;
  constexpr std::uint64_t most = 7680;
  const std::size_t cross = text.find_first_of("xX");
  const std::uint64_t width = whole_number(text.substr(0, cross)).value_or(0);
  const std::uint64_t height =
      cross == std::string_view::npos ? 0 : whole_number(text.substr(cross + 1)).value_or(0);
  if (std::min(width, height) < least || std::max(width, height) > most) {
    return fail(ErrorCode::invalid, "--size needs a width and a height from {} to {}, as in 1280x720.", least,
                most);
  }
  options.width = static_cast<int>(width);
  options.height = static_cast<int>(height);
  return {};
}

Result<Arguments> read_arguments(int argc, char** argv) {
  constexpr auto options = std::to_array<option>({{"home", required_argument, nullptr, 'd'},
                                                  {"size", required_argument, nullptr, 'z'},
                                                  {"lang", required_argument, nullptr, 'l'},
                                                  {"script", required_argument, nullptr, 'f'},
                                                  {"seed", required_argument, nullptr, 's'},
                                                  {"help", no_argument, nullptr, 'h'},
                                                  {"version", no_argument, nullptr, 'v'},
                                                  {}});
  Arguments arguments;
  for (int found = 0; (found = getopt_long(argc, argv, "h", options.data(), nullptr)) != -1;) {
    switch (found) {
      case 'd':
        arguments.home = optarg;
        break;
      case 'f':
        arguments.script = optarg;
        break;
      case 'z':
        MT_TRY(read_size(optarg, arguments.window));
        break;
      case 'l':
        MT_TRY(platform::set_language(optarg));
        arguments.has_language = true;
        break;
      case 'h':
        arguments.answer = usage;
        break;
      case 'v':
        arguments.answer = MYTHTRAIL_VERSION "\n";
        break;
      case 's':
        arguments.seed = whole_number(optarg);
        if (!arguments.seed) return fail(ErrorCode::invalid, "--seed needs a whole number, as in --seed 7.");
        break;
      default:
        return fail(ErrorCode::invalid, "See mythtrail --help.");  // getopt has named the cause.
    }
  }
  if (optind < argc)
    return fail(ErrorCode::invalid, "\"{}\" is no option. See mythtrail --help.", argv[optind]);
  return arguments;
}

// A script meets the same words on every system.
void take_usual_language(const platform::Home& home, bool scripted) {
  if (platform::set_language(home.language()) || scripted) return;
  for (const char* const* code = g_get_language_names(); *code != nullptr; ++code) {
    if (platform::set_language(*code)) return;
  }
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
