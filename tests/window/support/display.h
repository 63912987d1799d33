// The whole game as a process, played by a script.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/process.h"

namespace mythtrail::test {

class Display {
 public:
  // Only tests of the window itself, and of sound, need an X server.
  enum class Kind : std::uint8_t { offscreen, x11 };

  explicit Display(Kind kind = Kind::offscreen);
  ~Display();

  // Offscreen, the game has fake ports for the network, receivers, cameras, clips and speech, until this is
  // called.
  void use_real_ports() { real_ports_ = true; }

  // The program that shows the game here.
  [[nodiscard]] std::string game() const;
  // `words` as a command that runs on this display, with no sound device and no input method.
  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& words) const;

  // Starts the game, seeded, on `home`. It stays open after `script`, unless that quits.
  std::unique_ptr<Process> start(const std::filesystem::path& home, std::string_view script,
                                 const std::string& size = "1280x720");
  // EXPECT_TRUE(display.plays(home, "tap camp")): the game gets through `script`, and then quits.
  ::testing::AssertionResult plays(const std::filesystem::path& home, std::string_view script,
                                   const std::string& size = "1280x720");

 private:
  std::optional<Process> server_;
  std::string name_;
  Scratch scripts_;
  bool real_ports_ = false;
  int started_ = 0;
};

// The steps from the very first start to the map, past the tutorial, as the player Mia.
inline const std::string new_player = R"(
  type Mia
  tap begin
  tap written-down
  tap skip
  wait map
)";

}  // namespace mythtrail::test
