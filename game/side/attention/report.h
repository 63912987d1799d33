#pragma once

#include <chrono>
#include <optional>

#include "base/bytes.h"

namespace mythtrail::attention {

using Millis = std::chrono::milliseconds;

inline constexpr std::string_view game_name = "attention";

// How long a round lasts at normal speed.
inline constexpr Millis first_window{3000};
inline constexpr Millis shortest_window{1000};
inline constexpr Millis longest_window{3600};

// How a game went.
struct Report {
  int right = 0;
  int wrong = 0;
  int missed = 0;  // Rounds that ended with no answer.
  int crowns = 0;
  int crowns_found = 0;
  Millis mean_response{};  // Of the right and the wrong answers.
  Millis window = first_window;

  [[nodiscard]] int rounds() const { return right + wrong + missed; }
  [[nodiscard]] int percent_right() const { return rounds() > 0 ? 100 * right / rounds() : 0; }
  [[nodiscard]] int points() const;
  // "No crown" is right nine times in ten, so a win also takes half of the crowns.
  [[nodiscard]] bool wins(int least_percent) const;

  bool operator==(const Report&) const = default;
};

[[nodiscard]] Bytes encode(const Report& report);
// Empty for bytes that are no report. Numbers are brought within what a game can give.
[[nodiscard]] std::optional<Report> decode_report(ByteView bytes);

}  // namespace mythtrail::attention
