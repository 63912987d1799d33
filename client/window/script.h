// Scripts that drive the window, as docs/window-scripts.md describes them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "client/ui/input.h"

namespace mythtrail::window {

struct Step {
  enum class Verb : std::uint8_t { tap, drag, type, key, wait, expect, until, shot, say, motion, quit };

  Verb verb = Verb::quit;
  int line = 0;
  std::string text;                // All that follows the verb.
  std::vector<std::string> words;  // The same, split at spaces.
  ui::Key key = ui::Key::enter;    // For Verb::key.
};

struct Script {
  std::filesystem::path file;  // Names it in errors. Its folder is where screenshots go.
  std::vector<Step> steps;
};

// The first faulty line is refused, so a script with a mistake does nothing at all.
Result<Script> parse_script(std::string_view text, std::filesystem::path file);

}  // namespace mythtrail::window
