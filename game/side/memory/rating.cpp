#include "game/side/memory/rating.h"

#include <algorithm>

#include "game/side/memory/board.h"

namespace mythtrail::memory {

int rate_miss(const Clue& clue) {
  if (clue.times_seen == 0) return best_rating;
  constexpr int for_any_miss = 60;
  const int for_being_recent = std::max(0, 22 - 2 * clue.turns_ago);
  const int for_being_often = 10 * std::min(clue.times_seen - 1, 3);
  const int for_being_few = card_count - clue.cards_to_remember;
  return std::max(0, best_rating - for_any_miss - for_being_recent - for_being_often - for_being_few);
}

}  // namespace mythtrail::memory
