#include "game/device/groups/groups.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"
#include "game/device/groups/names.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/warnings.h"
#include "game/device/quests/quests.h"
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

Result<std::vector<Member>> members_among(Device& device, const Group& group,
                                          const std::vector<PlayerId>& players) {
  std::vector<Member> members;
  for (const PlayerId& player : players) {
    MT_ASSIGN(Profile profile, Profiles(device).of(group.id, player));
    members.push_back({player, std::move(profile), player == group.owner, player == device.player(),
                       group.is_leader(player)});
  }
  std::ranges::stable_sort(members, {}, [](const Member& it) {
    return std::tuple(!it.owner, !it.leader, folded(it.profile.name));
  });
  return members;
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
    return fail(ErrorCode::refused,
                "Only the owner and the leaders of \"{}\" have its invite code. Ask them for it.",
                group.charter.name);
  }
  return sync::spell(*group.invite);
}

Result<std::vector<Member>> Groups::members(const GroupId& id) {
  return device_.replica().read([&](sync::Database&) -> Result<std::vector<Member>> {
    MT_ASSIGN(const Group group, get(id));
    return members_among(device_, group, group.members);
  });
}

Result<Member> Groups::find_member(const GroupId& id, std::string_view typed) {
  MT_ASSIGN(const auto all, members(id));
  return pick_player(all, typed, tr("member"));
}

Result<Member> Groups::find_anyone(const GroupId& id, std::string_view typed) {
  return device_.replica().read([&](sync::Database& db) -> Result<Member> {
    if (Result<Member> member = find_member(id, typed); member || member.error().code != ErrorCode::not_found)
      return member;
    MT_ASSIGN(const Group group, get(id));
    MT_ASSIGN(const auto all,
              members_among(device_, group,
                            db.column<PlayerId>("SELECT player FROM profiles WHERE space = ?", id)));
    return pick_player(all, typed, tr("member"));
  });
}

Result<> Groups::set_leader(const GroupId& id, const PlayerId& member, bool leads) {
  return leads ? device_.replica().appoint_leader(id, member) : device_.replica().dismiss_leader(id, member);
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
  MT_ASSIGN(const std::optional<std::string> warning, deletion_warning(device_, id));
  if (warning && unsent == UnsentWork::refuse) return fail(Error{ErrorCode::refused, *warning});
  MT_TRY(device_.replica().write([&](sync::Transaction& transaction) {
    erase_local_rows(transaction.db(), id);
    return Quests(device_).forget(id).and_then([&] { return device_.replica().delete_group(id); });
  }));
  return device_.replica().store().wipe().map_error([&](const Error& error) {
    return Error{error.code, tr("\"{}\" is deleted, but traces of it may be left in the file. {}",
                                group.charter.name, error.message)};
  });
}

}  // namespace mythtrail::device
