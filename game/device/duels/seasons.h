// A ladder's seasons. Both players sign the one that a duel counts in, so a result can never move to another.
#pragma once

#include "game/device/duels/duel_types.h"

namespace mythtrail::device {

class Seasons {
 public:
  explicit Seasons(Device& device) : device_(device) {}

  // For a leader. Everybody starts again with no points.
  Result<> begin(const GroupId& group);

  // The earliest first. A group begins in its first, so there is at least one.
  Result<std::vector<SeasonId>> list(const GroupId& group);
  Result<SeasonId> latest(const GroupId& group);

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
