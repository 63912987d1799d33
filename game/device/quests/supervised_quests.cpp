#include "game/device/quests/supervised_quests.h"

#include <algorithm>

#include "game/device/groups/groups.h"
#include "game/device/groups/rights.h"
#include "game/device/quests/editions.h"
#include "game/device/quests/quests.h"

namespace mythtrail::device {

Result<std::vector<QuestListing>> supervised_quests(Device& device) {
  MT_ASSIGN(const std::vector<Group> groups, Groups(device).list());
  MT_ASSIGN(std::vector<QuestListing> quests, Quests(device).list());
  std::erase_if(quests, [&](const QuestListing& listing) {
    const auto group = std::ranges::find(groups, listing.ref.space, &Group::id);
    return group == groups.end() || !supervises(*group, device.player(), listing.ref.author);
  });
  return quests;
}

Result<PlayerId> last_publisher(Device& device, const QuestRef& ref) {
  return device.replica().read([&](sync::Database& db) -> Result<PlayerId> {
    MT_ASSIGN(const QuestVersion version, newest_version(db, ref));
    return signer_of(db, ref, version);
  });
}

}  // namespace mythtrail::device
