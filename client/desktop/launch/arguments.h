// The game's command line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/result.h"

namespace mythtrail::desktop {

// In pixels.
struct WindowSize {
  int width = 1280;
  int height = 720;
};

struct Arguments {
  std::optional<std::filesystem::path> home;
  std::optional<std::filesystem::path> script;
  std::optional<std::uint64_t> seed;
  bool has_language = false;
  WindowSize size;
  std::string_view answer;  // To print instead of playing.
};

// Switches to the language that --lang names. An error is one of usage.
Result<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace mythtrail::desktop
