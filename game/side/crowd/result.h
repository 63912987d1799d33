#pragma once

#include <cstdint>
#include <optional>

#include "base/bytes.h"

namespace mythtrail::crowd {

inline constexpr std::string_view game_name = "crowd-ball";

enum class Mode : std::uint8_t { beach_ball, bomb };

// What a room achieved, or has so far.
struct TeamResult {
  Mode mode = Mode::beach_ball;
  int hits = 0;
  int longest_flight_seconds = 0;  // Of the beach ball.
  int left_points = 0;             // With the bomb.
  int right_points = 0;

  // Both teams of a bomb game belong to the run, so playing it out is the win.
  [[nodiscard]] bool wins_station(int seconds_of_flight) const {
    return mode == Mode::bomb ? hits > 0 : longest_flight_seconds >= seconds_of_flight;
  }

  bool operator==(const TeamResult&) const = default;
};

[[nodiscard]] Bytes encode(const TeamResult& result);
// Empty for bytes that are no result.
[[nodiscard]] std::optional<TeamResult> decode_result(ByteView bytes);

}  // namespace mythtrail::crowd
