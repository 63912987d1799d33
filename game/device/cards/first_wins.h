// Coins for the first win of each side game, and for the first duel won against each rival. Each is paid once
// for all of a player's devices.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

class FirstWins {
 public:
  explicit FirstWins(Device& device) : device_(device) {}

  Result<> won_game(std::string_view game);
  // Only for a duel that was played to its end, so that giving up is no way to hand out coins.
  Result<> won_duel(const PlayerId& rival);

  // What this device has paid since it was last asked, to tell the player of.
  Result<int> take_news();

 private:
  Result<> pay(const Bytes& origin, int money);

  Device& device_;
};

}  // namespace mythtrail::device
