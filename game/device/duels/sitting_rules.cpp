#include "game/device/duels/sitting_rules.h"

#include "game/device/memory/sitting.h"

namespace mythtrail::device {

const SittingRules* find_sitting_rules(const SittingTerms& terms) {
  static const std::vector<SittingRules> all = {
      memory_sitting_rules(),
  };
  const auto found = std::ranges::find(all, terms.game, &SittingRules::game);
  return found != all.end() && found->accepts(terms.options) ? &*found : nullptr;
}

}  // namespace mythtrail::device
