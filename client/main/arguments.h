// The game's command line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/result.h"
#include "client/window/run.h"

namespace mythtrail {

struct Arguments {
  std::optional<std::filesystem::path> home;
  std::optional<std::filesystem::path> script;
  std::optional<std::uint64_t> seed;
  bool has_language = false;
  window::Options window;
  std::string_view answer;  // To print instead of playing.
};

// Switches to the language that --lang names. An error is one of usage.
Result<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace mythtrail
