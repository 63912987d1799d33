#include "client/desktop/launch/arguments.h"

#include <CLI/CLI.hpp>

#include <charconv>

#include "game/posix/languages/languages.h"

namespace mythtrail::desktop {
namespace {

// The man page is made from this.
constexpr std::string_view usage = R"(Usage: mythtrail [OPTION]...
  --home DIR     Where the players are kept. Otherwise $MYTHTRAIL_HOME, or the XDG data folder
  --size WxH     The size of the window in pixels, such as 800x1280. Otherwise 1280x720
  --lang CODE    The language, such as en or de. Otherwise the one chosen in the game, or the system's
  --script FILE  Play the steps of FILE in the window; see docs/window-scripts.md
  --seed N       Make every fight follow from N, so that a script always meets the same cards
  --help         Show this
  --version      Show the version
)";

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Result<WindowSize> read_size(std::string_view text) {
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
  return WindowSize{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace

Result<Arguments> read_arguments(int argc, const char* const* argv) {
  CLI::App program;
  program.set_help_flag();
  program.allow_extras()->option_defaults()->take_last();
  const CLI::Option& home = *program.add_option("--home")->type_name("DIR");
  const CLI::Option& size = *program.add_option("--size")->type_name("WxH");
  const CLI::Option& language = *program.add_option("--lang")->type_name("CODE");
  const CLI::Option& script = *program.add_option("--script")->type_name("FILE");
  const CLI::Option& seed = *program.add_option("--seed")->type_name("N");
  const CLI::Option& help = *program.add_flag("-h,--help");
  const CLI::Option& version = *program.add_flag("--version");
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return fail(ErrorCode::invalid, "{}. See mythtrail --help.", error.what());
  }
  if (program.remaining_size() > 0)
    return fail(ErrorCode::invalid, "\"{}\" is no option. See mythtrail --help.",
                program.remaining().front());

  Arguments arguments;
  if (home) arguments.home = home.as<std::string>();
  if (script) arguments.script = script.as<std::string>();
  if (size) {
    MT_ASSIGN(arguments.size, read_size(size.as<std::string>()));
  }
  if (language) {
    MT_TRY(posix::set_language(language.as<std::string>()));
    arguments.has_language = true;
  }
  if (seed) {
    arguments.seed = whole_number(seed.as<std::string>());
    if (!arguments.seed) return fail(ErrorCode::invalid, "--seed needs a whole number, as in --seed 7.");
  }
  if (version) arguments.answer = MYTHTRAIL_VERSION "\n";
  if (help) arguments.answer = usage;
  return arguments;
}

}  // namespace mythtrail::desktop
