#include "game/device/quests/namesakes.h"

#include <algorithm>

#include "game/device/groups/rights.h"
#include "game/device/quests/editions.h"
#include "game/rules/files/faults.h"

namespace mythtrail::device {
namespace {

// The quests with `id` that `player` supervises: their own first, then the leaders'.
std::vector<QuestRef> namesakes(sync::Database& db, const sync::Group& group, const PlayerId& player,
                                const std::string& id) {
  std::vector<QuestRef> refs = quests_of_group(db, group.id);
  std::erase_if(refs,
                [&](const QuestRef& ref) { return ref.id != id || !supervises(group, player, ref.author); });
  std::ranges::stable_sort(refs, {}, [&](const QuestRef& ref) {
    return std::pair(ref.author != player, !group.is_leader(ref.author));
  });
  return refs;
}

bool is_by_another_plain_member(const QuestRef& ref, const sync::Group& group, const PlayerId& player) {
  return ref.author != player && !group.is_leader(ref.author) && is_publisher(group, ref.author);
}

}  // namespace

Result<QuestRef> quest_meant(sync::Replica& replica, const GroupId& group, const std::string& id) {
  return replica.read([&](sync::Database& db) -> Result<QuestRef> {
    MT_ASSIGN(const sync::Group about, replica.group(group));
    std::vector<QuestRef> refs = namesakes(db, about, replica.player(), id);
    // A pupil who published a stub under the id that the teacher will use must not become the author of that
    // quest.
    std::erase_if(
        refs, [&](const QuestRef& ref) { return is_by_another_plain_member(ref, about, replica.player()); });
    if (refs.empty()) return QuestRef{group, replica.player(), id};
    if (refs.size() == 1 || refs.front().author == replica.player()) return refs.front();
    return fail(ErrorCode::invalid,
                "{} has several quests with the id {}. Say which of them this is a fix of, or change its id.",
                files::quoted(about.charter.name), files::quoted(id));
  });
}

Result<std::optional<Predecessor>> predecessor(Device& device, const GroupId& group, const std::string& id) {
  return device.replica().read([&](sync::Database& db) -> Result<std::optional<Predecessor>> {
    MT_ASSIGN(const sync::Group about, device.replica().group(group));
    for (const QuestRef& ref : namesakes(db, about, device.player(), id)) {
      if (const Result<QuestVersion> version = newest_version(db, ref))
        return Predecessor{ref, signer_of(db, ref, *version),
                           is_by_another_plain_member(ref, about, device.player())};
    }
    return std::nullopt;
  });
}

}  // namespace mythtrail::device
