#include "game/device/groups/seen_names.h"

namespace mythtrail::device {

LocalTable SeenNames::table() {
  return {"seen_names",
          "CREATE TABLE seen_names (space BLOB, player BLOB, name TEXT, PRIMARY KEY (space, player)) WITHOUT "
          "ROWID"};
}

Result<bool> SeenNames::has(const GroupId& group, const Member& member) {
  return replica_.read([&](sync::Database& db) -> Result<bool> {
    return db.value<std::string>("SELECT name FROM seen_names WHERE (space, player) = (?, ?)", group,
                                 member.id) == member.profile.nickname();
  });
}

Result<> SeenNames::add(const GroupId& group, std::span<const Member> members) {
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    for (const Member& member : members)
      transaction.db().run("REPLACE INTO seen_names VALUES (?, ?, ?)", group, member.id,
                           member.profile.nickname());
    return {};
  });
}

}  // namespace mythtrail::device
