// Buying and opening boosters.
#pragma once

#include "game/device/device.h"
#include "game/rules/cards/card.h"

namespace mythtrail::device {

struct DrawnCard {
  cards::Card card;
  bool is_new = false;  // The player had none before.
};

class Market {
 public:
  explicit Market(Device& device) : device_(device) {}

  // Costs progress::booster_price. Returns the money that is left.
  Result<std::int64_t> buy_booster();

  // Opens the next one. Its cards follow from the player, their collection and where it came from, so two
  // devices that are in step find the same. They are in the collection when this returns.
  Result<std::vector<DrawnCard>> open_booster();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
