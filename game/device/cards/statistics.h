// A player's figures, for the camp and for `status`.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

struct Statistics {
  std::int64_t money = 0;  // Negative for a debt.
  std::int64_t cards = 0;
  std::int64_t boosters = 0;  // Unopened.
  std::int64_t decks = 0;
  std::int64_t active_quests = 0;
  std::int64_t finished_quests = 0;
  std::int64_t finished_stations = 0;
  std::int64_t fights_started = 0;
  std::int64_t fights_won = 0;
  std::int64_t questions_answered = 0;
  std::int64_t places_found = 0;
  std::int64_t duels = 0;

  bool operator==(const Statistics&) const = default;
};

// Reads running totals, so a long history costs no more than a short one.
Result<Statistics> statistics(Device& device);

}  // namespace mythtrail::device
