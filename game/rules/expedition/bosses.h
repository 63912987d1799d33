// The enemies that bend a rule.
#pragma once

#include <span>
#include <string_view>

#include "game/rules/expedition/stages.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::expedition {

struct Boss {
  std::string_view id;    // It is stored with the reward.
  std::string_view name;  // This and `trick` are marked with to_tr().
  std::string_view picture;
  Rank rank;
  cards::Tribe tribe;
  std::string_view trick;  // The name of its perks.
  fight::Perks perks;
  int life = 0;  // Added to that of its stage, to even out the tricks.
};

// By rank.
[[nodiscard]] std::span<const Boss> bosses();

}  // namespace mythtrail::expedition
