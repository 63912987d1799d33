// The wandering enemies that this player has yet to beat.
#pragma once

#include "game/device/cards/fights.h"
#include "game/rules/geo/arrival.h"
#include "game/rules/progress/wanderers.h"

namespace mythtrail::device {

struct Encounter {
  geo::Point at;
  Enemy enemy;
  Occasion occasion;  // Its key is a hash that does not give away the place.

  [[nodiscard]] bool in_reach(const geo::Fix& player) const;
};

class Wanderers {
 public:
  explicit Wanderers(Device& device) : device_(device) {}

  // Nearest first.
  Result<std::vector<Encounter>> near(geo::Point centre, double metres);

  // Starts or resumes the fight, which goes on through Fights. Refused if the player is out of reach, or has
  // beaten it.
  Result<SavedFight> challenge(const Encounter& encounter, const geo::Fix& player, std::uint64_t seed);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
