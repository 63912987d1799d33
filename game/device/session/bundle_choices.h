// What a bundle can hold, and what suits the player.
#pragma once

#include "game/device/session/errands.h"
#include "sync/bundle.h"

namespace mythtrail::device {

class BundleChoices {
 public:
  explicit BundleChoices(Device& device) : device_(device) {}

  // Whoever may publish in none of their groups hands in work. Anybody else hands out their one group, or
  // everything.
  Result<BundleChoice> usual();
  // Roughly. For work it is 0 exactly if there is none.
  Result<std::uint64_t> bytes(const BundleChoice& choice);
  // Work goes without the quests' files.
  Result<sync::BundleContents> contents(const BundleChoice& choice);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
