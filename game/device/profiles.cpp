#include "game/device/profiles.h"

#include "game/device/kinds.h"
#include "game/device/names.h"
#include "game/device/payload.h"
#include "game/device/rights.h"
#include "proto/game/profile.pb.h"

namespace mythtrail::device {
namespace {

pb::Profile profile_message(const Profile& profile) {
  pb::Profile message;
  message.set_name(profile.name);
  message.set_avatar(profile.avatar);
  return message;
}

std::optional<Profile> first_profile(sync::Rows rows) {
  if (!rows.next()) return std::nullopt;
  return Profile{rows.get<std::string>(0), rows.get<std::string>(1)};
}

void fold_profile(sync::Database& db, const sync::Change& change) {
  const auto message = parsed<pb::Profile>(change.payload);
  if (!message) return;
  const auto profile = Profiles::checked({message->name(), message->avatar()});
  if (!profile) return;
  const sync::Order edition = sync::Order::from(message->edition()).value_or(change.order);
  db.run(R"(INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET (edition, ord, name, avatar) = (excluded.edition, excluded.ord, excluded.name, excluded.avatar)
            WHERE (excluded.edition, excluded.ord) > (edition, ord))",
         change.space, change.author, edition, change.order, profile->name, profile->avatar);
}

}  // namespace

sync::View Profiles::view() {
  return {.name = "profiles",
          .tables = {"profiles"},
          .schema = R"(CREATE TABLE profiles (space BLOB, player BLOB, edition BLOB, ord BLOB, name TEXT,
                         avatar TEXT, PRIMARY KEY (space, player)) WITHOUT ROWID)",
          .kinds = {kind::profile},
          .fold = fold_profile};
}

Result<Profile> Profiles::checked(const Profile& profile) {
  Profile clean;
  MT_ASSIGN(clean.name, checked_name(profile.name, tr("A nickname")));
  if (!profile.avatar.empty()) {
    MT_ASSIGN(clean.avatar, checked_name(profile.avatar, tr("An avatar's id")));
  }
  return clean;
}

Result<Profile> Profiles::mine() {
  // A group's copy can reach a recovered device ahead of the home.
  return replica_.read([&](sync::Database& db) -> Result<Profile> {
    return first_profile(db.query("SELECT name, avatar FROM profiles WHERE player = ? ORDER BY edition DESC",
                                  replica_.player()))
        .value_or(Profile{});
  });
}

Result<> Profiles::change(const Profile& profile) {
  MT_ASSIGN(const Profile clean, checked(profile));
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(transaction.append(replica_.home(), kind::profile, profile_message(clean).SerializeAsString()));
    return announce();
  });
}

Result<> Profiles::announce() {
  struct Copy {
    GroupId group;
    Bytes payload;
  };
  const auto copies_due = [&](sync::Database& db) -> Result<std::vector<Copy>> {
    std::vector<Copy> copies;
    MT_ASSIGN(const auto groups, replica_.groups());
    for (const sync::Group& group : groups) {
      if (!may_write(group)) continue;
      auto newer = db.query(R"(SELECT name, avatar, edition FROM profiles WHERE space = ?1 AND player = ?2 AND
          edition > coalesce((SELECT edition FROM profiles WHERE space = ?3 AND player = ?2), x''))",
                            replica_.home(), replica_.player(), group.id);
      if (!newer.next()) continue;
      pb::Profile message = profile_message({newer.get<std::string>(0), newer.get<std::string>(1)});
      message.set_edition(newer.get<Bytes>(2));
      copies.push_back({group.id, message.SerializeAsString()});
    }
    return copies;
  };

  // Nearly always there is nothing to do, which a reader can tell without waiting for the write lock.
  MT_ASSIGN(const auto due, replica_.read(copies_due));
  if (due.empty()) return {};
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(const auto copies, copies_due(transaction.db()));
    for (const Copy& copy : copies) MT_TRY(transaction.append(copy.group, kind::profile, copy.payload));
    return {};
  });
}

Result<Profile> Profiles::of(const GroupId& group, const PlayerId& player) {
  return replica_.read([&](sync::Database& db) -> Result<Profile> {
    return first_profile(
               db.query("SELECT name, avatar FROM profiles WHERE space = ? AND player = ?", group, player))
        .value_or(Profile{.name = short_id(player.hex())});
  });
}

}  // namespace mythtrail::device
