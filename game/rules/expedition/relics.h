// What a hero can find on an expedition, and keeps until its end.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/rules/fight/faces.h"

namespace mythtrail::expedition {

struct Relic {
  std::string_view name;  // Marked with to_tr().
  std::string_view picture;
  fight::Perks perks;
  int life = 0;  // Added to what the hero begins each fight with. It may be below 0.
};

[[nodiscard]] std::span<const Relic> relics();

// What it does, in the player's language.
[[nodiscard]] std::string rules_line(const Relic& relic);

}  // namespace mythtrail::expedition
