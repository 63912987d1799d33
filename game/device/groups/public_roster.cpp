#include "game/device/groups/public_roster.h"

#include <algorithm>

#include "game/device/groups/seen_names.h"

namespace mythtrail::device {

Result<PublicRoster> public_roster(Device& device, const GroupId& group) {
  PublicRoster shown;
  MT_ASSIGN(shown.roster, Roster(device).of(group));
  shown.waiting = static_cast<int>(std::exchange(shown.roster.waiting, {}).size());
  for (RosterEntry& entry : shown.roster.entries) {
    MT_ASSIGN(const bool seen, SeenNames(device).has(group, entry.member));
    if (seen) continue;
    entry.member.profile = {.avatar = entry.member.profile.avatar};
    ++shown.unseen;
  }
  std::ranges::stable_partition(shown.roster.entries,
                                [](const RosterEntry& entry) { return !entry.member.profile.name.empty(); });
  return shown;
}

Result<std::vector<Member>> unseen_members(Device& device, const GroupId& group) {
  MT_ASSIGN(const RosterState roster, Roster(device).of(group));
  std::vector<Member> unseen;
  for (const RosterEntry& entry : roster.entries) {
    MT_ASSIGN(const bool seen, SeenNames(device).has(group, entry.member));
    if (!seen) unseen.push_back(entry.member);
  }
  return unseen;
}

}  // namespace mythtrail::device
