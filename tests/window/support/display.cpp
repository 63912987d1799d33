#include "tests/window/support/display.h"

#include <fmt/core.h>

#include <csignal>
#include <cstdlib>

namespace mythtrail::test {

// Xvfb picks a free display, and prints its number when it is ready. Its warnings would be taken for that.
Display::Display(Kind kind) {
  if (kind == Kind::offscreen) return;
  server_.emplace(std::vector<std::string>{
      "sh", "-c", "exec Xvfb -displayfd 1 -screen 0 1280x1280x24 -nolisten tcp -noreset 2>/dev/null"});
  name_ = ":" + server_->await("");
}

Display::~Display() {
  if (server_) server_->stop(SIGTERM);
}

std::string Display::game() const {
  return program(server_ ? "mythtrail" : "mythtrail-offscreen");
}

std::vector<std::string> Display::command(const std::vector<std::string>& words) const {
  std::vector<std::string> all{"env", "--unset=XMODIFIERS", "DISPLAY=" + name_, "ALSOFT_DRIVERS=null",
                               "LIBGL_ALWAYS_SOFTWARE=1"};
  if (!real_ports_) all.emplace_back("MYTHTRAIL_FAKE_PORTS=1");
  all.insert(all.end(), words.begin(), words.end());
  return all;
}

std::unique_ptr<Process> Display::start(const std::filesystem::path& home, std::string_view script,
                                        const std::string& size) {
  const char* album = std::getenv("MYTHTRAIL_ALBUM");
  const std::string prelude = album != nullptr ? fmt::format("album {}\n", album) : "";
  const auto file = scripts_.write(fmt::format("{}.script", ++started_), prelude + std::string(script));
  return std::make_unique<Process>(
      command({game(), "--home", home, "--size", size, "--seed", "1", "--script", file}));
}

::testing::AssertionResult Display::plays(const std::filesystem::path& home, std::string_view script,
                                          const std::string& size) {
  const Finished played = start(home, fmt::format("{}\nquit\n", script), size)->wait();
  if (played.status == 0) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "the game ended with status " << played.status << ": " << played.err;
}

}  // namespace mythtrail::test
