#pragma once

#include "game/device/duels/ladder.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {

// One season of a group's ladder, and its duels: everybody's, or those of one player who is picked.
struct LadderModel {
  static constexpr std::size_t most_results = 100;

  // Seasons count from 1. Without one, it is the latest.
  static Result<LadderModel> load(device::Device& device, const device::GroupId& group,
                                  const std::optional<device::PlayerId>& picked, std::optional<int> season);

  std::string group_name;
  int season = 1;
  int seasons = 1;
  bool may_begin_season = false;
  std::vector<device::Rung> rungs;
  std::vector<device::DuelResult> results;  // The latest, first.
  std::optional<device::Duellist> picked;
  std::optional<device::Tally> head_to_head;  // The player's against the one picked, if that is another.
};

}  // namespace mythtrail::screens
