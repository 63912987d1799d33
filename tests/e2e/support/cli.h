// Players who use the real mythtrail-cli, each with a home of their own.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace mythtrail::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

class Cli {
 public:
  // A home with no player yet.
  Cli() = default;
  // After `init --name NICK`.
  explicit Cli(const std::string& nick) { (*this)({"init", "--name", nick}); }

  // Runs a command with --json, and returns what it printed. Any status but 0 ends the test.
  Json operator()(Words words) const;
  // Runs a command as it is, with `input` on standard input.
  [[nodiscard]] Finished run(const Words& words, std::string_view input = "") const;
  // For a Process.
  [[nodiscard]] Words command(const Words& words) const;

  // Whether the command ends with `status` and says `reason` on standard error, and leaves every row of the
  // replica as it was.
  [[nodiscard]] ::testing::AssertionResult refuses(const Words& words, std::string_view reason,
                                                   int status = 1) const;

  // The entry of `status` for the player's first group.
  [[nodiscard]] Json group() const { return (*this)({"status"}).at("groups").at(0); }
  // That group's chat, as "Ana: Hello".
  [[nodiscard]] Words chat() const;

  [[nodiscard]] std::filesystem::path home() const { return files / "home"; }

  Scratch files;  // Beside the home.
};

// `serve` on a free port of loopback, ready when it is made.
class Serving {
 public:
  explicit Serving(const Cli& player, const Words& options = {});

  Process process;
  std::string address;
};

}  // namespace mythtrail::test
