#include "game/device/session/bundle_choices.h"

#include "game/device/groups/rights.h"
#include "game/device/quests/editions.h"

namespace mythtrail::device {

Result<BundleChoice> BundleChoices::usual() {
  MT_ASSIGN(const std::vector<Group> groups, Groups(device_).list());
  if (groups.empty()) return BundleChoice();
  const auto hands_out = [&](const Group& group) {
    return group.is_member(device_.player()) && is_publisher(group, device_.player());
  };
  if (std::ranges::none_of(groups, hands_out)) return BundleChoice{.only_work = true};
  return groups.size() == 1 ? BundleChoice{.group = groups.front().id} : BundleChoice();
}

Result<std::uint64_t> BundleChoices::bytes(const BundleChoice& choice) {
  MT_ASSIGN(const sync::BundleContents chosen, contents(choice));
  return sync::bundle_bytes(device_.replica(), chosen);
}

Result<sync::BundleContents> BundleChoices::contents(const BundleChoice& choice) {
  return device_.replica().read([&](sync::Database& db) -> Result<sync::BundleContents> {
    sync::BundleContents chosen{.group = choice.group, .only_work = choice.only_work};
    if (choice.only_work) chosen.no_work = files_of_published_quests(db, device_.replica().home());
    return chosen;
  });
}

}  // namespace mythtrail::device
