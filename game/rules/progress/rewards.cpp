#include "game/rules/progress/rewards.h"

#include "game/rules/cards/catalog.h"

namespace mythtrail::progress {

std::vector<cards::Card> booster_cards(Rng rng) {
  std::vector<cards::Card> all = cards::built_in_cards();
  rng.shuffle(all);
  all.resize(cards_in_a_booster);
  return all;
}

}  // namespace mythtrail::progress
