#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/result.h"
#include "game/rules/ai/cuts.h"

namespace mythtrail::ai {

// How a computer player chooses.
struct Level {
  // The numbers are stored.
  enum class Method : std::uint8_t { random = 0, greedy = 1, search = 2, careless = 3 };

  Method method = Method::search;
  // That stand behind each move of a search: all cores together, and with those kept from the move before.
  int iterations = 0;
  // For each move, on a device too slow for the iterations.
  std::optional<std::chrono::milliseconds> time_cap;
  Cuts cuts;

  static Level random();
  static Level greedy();
  static Level easy();
  static Level medium();
  static Level hard();

  bool operator==(const Level&) const = default;
};

inline constexpr int max_iterations = 10'000'000;

// Reads `random`, `greedy`, `easy`, `medium`, `hard` or `ismcts:ITERATIONS`, in any case.
[[nodiscard]] Result<Level> parse_level(std::string_view name);

}  // namespace mythtrail::ai
