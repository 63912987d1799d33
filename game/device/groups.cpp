#include "game/device/groups.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"
#include "game/device/names.h"
#include "game/device/profiles.h"
#include "game/device/quests.h"
#include "game/device/registry.h"
#include "sync/store/store.h"

namespace mythtrail::device {
namespace {

// What this device alone keeps of a group: the rows of any local table with a column `space`, and the duels
// whose terms name it.
void erase_local_rows(sync::Database& db, const GroupId& group) {
  for (const LocalTable& table : all_local_tables()) {
    if (db.value<bool>("SELECT TRUE FROM pragma_table_info(?) WHERE name = 'space'", table.name))
      db.run(fmt::format("DELETE FROM {} WHERE space = ?", table.name), group);
  }
  db.run("DELETE FROM duel_records WHERE duel IN (SELECT id FROM duels WHERE instr(terms, ?))", group);
  db.run("DELETE FROM duels WHERE instr(terms, ?)", group);
}

}  // namespace

Result<Group> Groups::create(std::string_view name, sync::Publishers publishers) {
  MT_ASSIGN(const std::string clean, checked_name(name, tr("A group's name")));
  return device_.replica().write([&](sync::Transaction&) -> Result<Group> {
    MT_ASSIGN(const Group group, device_.replica().create_group({clean, publishers}));
    MT_TRY(Profiles(device_).announce());
    return get(group.id);
  });
}

Result<std::vector<Group>> Groups::list() {
  return device_.replica().groups();
}

Result<Group> Groups::get(const GroupId& id) {
  return device_.replica().group(id);
}

Result<Group> Groups::find(std::string_view typed) {
  MT_ASSIGN(const auto groups, list());
  std::vector<Named> names;
  names.reserve(groups.size());
  for (const Group& group : groups) names.push_back({group.id.hex(), group.charter.name});
  MT_ASSIGN(const std::size_t index, pick(names, typed, tr("group")));
  return groups[index];
}

Result<std::string> Groups::invite(const GroupId& id) {
  MT_ASSIGN(const Group group, get(id));
  if (group.closed) {
    return fail(ErrorCode::refused, "\"{}\" is closed, so nobody can join it. Create a new group.",
                group.charter.name);
  }
  if (!group.invite) {
    return fail(ErrorCode::refused, "Only the owner of \"{}\" has its invite code. Ask them for it.",
                group.charter.name);
  }
  return sync::spell(*group.invite);
}

Result<std::vector<Member>> Groups::members(const GroupId& id) {
  return device_.replica().read([&](sync::Database&) -> Result<std::vector<Member>> {
    MT_ASSIGN(const Group group, get(id));
    std::vector<Member> members;
    for (const PlayerId& player : group.members) {
      MT_ASSIGN(Profile profile, Profiles(device_).of(id, player));
      members.push_back({player, std::move(profile), player == group.owner, player == device_.player()});
    }
    std::ranges::stable_sort(members, {},
                             [](const Member& it) { return std::tuple(!it.owner, folded(it.profile.name)); });
    return members;
  });
}

Result<Member> Groups::find_member(const GroupId& id, std::string_view typed) {
  MT_ASSIGN(const auto all, members(id));
  std::vector<Named> names;
  names.reserve(all.size());
  for (const Member& member : all) names.push_back({member.id.hex(), member.profile.name});
  MT_ASSIGN(const std::size_t index, pick(names, typed, tr("member")));
  return all[index];
}

Result<std::string> Groups::remove(const GroupId& id, const PlayerId& member) {
  MT_ASSIGN(const sync::InviteCode code, device_.replica().remove_member(id, member));
  return sync::spell(code);
}

Result<> Groups::close(const GroupId& id) {
  return device_.replica().close_group(id);
}

Result<> Groups::erase(const GroupId& id, UnsentWork unsent) {
  MT_ASSIGN(const Group group, get(id));
  if (group.unsent > 0 && unsent == UnsentWork::refuse) {
    return fail(ErrorCode::refused,
                "{} of your changes in \"{}\" reached no other device yet, and would be lost. Sync first.",
                group.unsent, group.charter.name);
  }
  MT_TRY(device_.replica().write([&](sync::Transaction& transaction) {
    erase_local_rows(transaction.db(), id);
    return Quests(device_).forget(id).and_then([&] { return device_.replica().delete_group(id); });
  }));
  return device_.replica().store().rewrite().map_error([&](const Error& error) {
    return Error{error.code, tr("\"{}\" is deleted, but traces of it may be left in the file. {}",
                                group.charter.name, error.message)};
  });
}

}  // namespace mythtrail::device
