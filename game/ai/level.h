#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/result.h"

namespace mythtrail::ai {

// How a computer player chooses.
struct Level {
  enum class Method : std::uint8_t { random, greedy, search };

  Method method = Method::search;
  int iterations = 0;  // Of a search, for each move, all cores together.
  std::optional<std::chrono::milliseconds>
      time_cap;  // For each move, on a device too slow for the iterations.

  static Level random();
  static Level greedy();
  static Level easy();
  static Level medium();
  static Level hard();

  bool operator==(const Level&) const = default;
};

// Reads `random`, `greedy`, `easy`, `medium`, `hard` or `ismcts:ITERATIONS`, in any case.
[[nodiscard]] Result<Level> parse_level(std::string_view name);

}  // namespace mythtrail::ai
