// The game on phones of three shapes, in two languages. Its scripts go by ids, and say `fits` on each screen.
#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <tuple>

#include "tests/window/support/display.h"

namespace mythtrail::test {

class OnPhone : public ::testing::TestWithParam<std::tuple<std::string, std::string>> {
 protected:
  [[nodiscard]] static const std::string& size() { return std::get<0>(GetParam()); }
  [[nodiscard]] static const std::string& language() { return std::get<1>(GetParam()); }

  // The game quits after `script`.
  std::unique_ptr<Process> start(const std::filesystem::path& home, std::string_view script) {
    const char* albums = std::getenv("MYTHTRAIL_ALBUM");
    const std::string album =
        albums != nullptr ? fmt::format("album {}/{}-{}\n", albums, size(), language()) : "";
    const auto file =
        scripts_.write(fmt::format("{}.script", ++started_), fmt::format("{}{}\nquit\n", album, script));
    return std::make_unique<Process>(
        display.command({display.game(), "--home", home, "--size", size(), "--lang", language(), "--seed",
                         "1", "--script", file}));
  }

  static ::testing::AssertionResult succeeds(Process& game) {
    const Finished finished = game.wait();
    return finished.status == 0 ? ::testing::AssertionSuccess()
                                : ::testing::AssertionFailure() << finished.err;
  }

  ::testing::AssertionResult plays(const std::filesystem::path& home, std::string_view script) {
    return succeeds(*start(home, script));
  }

  Display display;

 private:
  Scratch scripts_;
  int started_ = 0;
};

}  // namespace mythtrail::test
