// What is needed first comes first.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mythtrail::sync {

// Whoever announces something says which stage it is of. A false word reorders only what that peer sends.
enum class Stage : std::uint8_t {
  work,           // The logs of groups, and of the receiver's own home.
  latest_files,   // The blobs of a group's latest claim.
  claimed_files,  // Those of earlier claims.
  carried_homes,
  other_files,
};

inline constexpr std::size_t stage_count = 5;
// With this and all before it, the application can begin.
inline constexpr Stage last_essential_stage = Stage::latest_files;

[[nodiscard]] constexpr std::size_t number_of(Stage stage) {
  return static_cast<std::size_t>(stage);
}

// An unknown one counts as the last.
[[nodiscard]] constexpr Stage stage_numbered(std::size_t number) {
  return static_cast<Stage>(std::min(number, stage_count - 1));
}

}  // namespace mythtrail::sync
