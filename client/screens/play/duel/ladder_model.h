#pragma once

#include "game/device/duels/ladder.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {

// A group's ladder, and its duels: everybody's, or those of one player who is picked.
struct LadderModel {
  static constexpr std::size_t most_results = 100;

  static Result<LadderModel> load(device::Device& device, const device::GroupId& group,
                                  const std::optional<device::PlayerId>& picked);

  std::string group_name;
  std::vector<device::Rung> rungs;
  std::vector<device::DuelResult> results;  // The latest, first.
  std::optional<device::Duellist> picked;
  std::optional<device::Tally> head_to_head;  // The player's against the one picked, if that is another.
};

}  // namespace mythtrail::screens
