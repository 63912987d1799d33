// How good a turn was, given what the player had seen.
#pragma once

#include <optional>

namespace mythtrail::memory {

inline constexpr int best_rating = 100;

// What a player had seen of the card that they were looking for.
struct Clue {
  int times_seen = 0;
  int turns_ago = 1;          // The latest time. The turn before this one is 1.
  int cards_to_remember = 1;  // All that they had seen and that still lay on the table.
};

// From 0 to 100. Missing a card that was never seen costs nothing.
[[nodiscard]] int rate_miss(const Clue& clue);

// A mean, rounded to the nearest whole number.
struct Mean {
  int sum = 0;
  int count = 0;

  void add(int value) {
    sum += value;
    ++count;
  }
  [[nodiscard]] std::optional<int> value() const {
    return count > 0 ? std::optional((2 * sum + count) / (2 * count)) : std::nullopt;
  }
  bool operator==(const Mean&) const = default;
};

}  // namespace mythtrail::memory
