#include "game/device/groups/profiles.h"

#include "base/text.h"
#include "game/device/groups/names.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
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

struct ProfileEdition {
  sync::Order edition;
  Profile profile;
};

std::optional<ProfileEdition> profile_in(const sync::Change& change) {
  const auto message = parsed<pb::Profile>(change.payload);
  if (!message) return std::nullopt;
  const auto profile = Profiles::checked({message->name(), message->avatar()});
  if (!profile) return std::nullopt;
  return ProfileEdition{sync::Order::from(message->edition()).value_or(change.order), *profile};
}

void fold_profile(sync::Database& db, const sync::Change& change) {
  const std::optional<ProfileEdition> found = profile_in(change);
  if (!found) return;
  const Profile& profile = found->profile;
  db.run(R"(INSERT INTO profiles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
            SET (edition, ord, name, avatar, likeness) = (?3, ?4, ?5, ?6, ?7) WHERE (?3, ?4) > (edition, ord))",
         change.space, change.author, found->edition, change.order, profile.name, profile.avatar,
         likeness_of(profile.name));
}

void fold_rename(sync::Database& db, const sync::Change& change) {
  const auto message = parsed<pb::Rename>(change.payload);
  const auto player = message ? PlayerId::from(message->player()) : std::nullopt;
  if (!player || !change.by_leader) return;
  const std::string name = checked_name(message->name(), "").value_or("");
  db.run(R"(INSERT INTO renames VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
            SET (ord, name, likeness) = (?3, ?4, ?5) WHERE ?3 > ord)",
         change.space, *player, change.order, name, likeness_of(name));
}

// The others in the group who show under a name like `name`.
std::vector<PlayerId> namesakes_of(sync::Database& db, const GroupId& group, const PlayerId& player,
                                   std::string_view name) {
  return db.column<PlayerId>(R"(
      SELECT player FROM renames WHERE space = ?1 AND likeness = ?3 AND player != ?2 UNION ALL
      SELECT player FROM profiles p WHERE space = ?1 AND likeness = ?3 AND player != ?2 AND NOT EXISTS (
        SELECT 1 FROM renames WHERE (space, player) = (?1, p.player) AND name != ''))",
                             group, player, likeness_of(name));
}

// A leader keeps the plain name, unless another leader has it too.
Result<Profile> as_shown(sync::Replica& replica, sync::Database& db, const GroupId& group,
                         const PlayerId& player, std::optional<Profile> own) {
  const auto given = db.value<std::string>(
      "SELECT name FROM renames WHERE (space, player) = (?, ?) AND name != ''", group, player);
  if (!own && !given) return Profile{.name = short_id(player.hex())};
  Profile shown = std::move(own).value_or(Profile());
  if (given) shown.name = *given;

  const std::vector<PlayerId> namesakes = namesakes_of(db, group, player, shown.name);
  if (namesakes.empty()) return shown;
  MT_ASSIGN(const sync::Group about, replica.group(group));
  const auto leads = [&](const PlayerId& each) { return about.is_leader(each); };
  if (!leads(player) || std::ranges::any_of(namesakes, leads)) shown.tell_apart(player);
  return shown;
}

std::optional<Profile> counted_profile(sync::Database& db, const GroupId& group, const PlayerId& player) {
  return first_profile(
      db.query("SELECT name, avatar FROM profiles WHERE space = ? AND player = ?", group, player));
}

}  // namespace

void Profile::tell_apart(const PlayerId& id) {
  if (!std::exchange(told_apart, true)) name += fmt::format(" ({})", short_id(id.hex()));
}

sync::View Profiles::view() {
  return {.name = "profiles",
          .version = 2,
          .tables = {"profiles", "renames"},
          .schema = R"(CREATE TABLE profiles (space BLOB, player BLOB, edition BLOB, ord BLOB, name TEXT,
                         avatar TEXT, likeness TEXT, PRIMARY KEY (space, player)) WITHOUT ROWID;
                       CREATE INDEX profiles_by_likeness ON profiles (space, likeness);
                       CREATE TABLE renames (space BLOB, player BLOB, ord BLOB, name TEXT, likeness TEXT,
                         PRIMARY KEY (space, player)) WITHOUT ROWID)",
          .kinds = {kind::profile, kind::rename},
          .fold = [](sync::Database& db, const sync::Change& change) {
            (change.kind == kind::profile ? fold_profile : fold_rename)(db, change);
          }};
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
      if (!may_play(group)) continue;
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
  return replica_.read([&](sync::Database& db) {
    return as_shown(replica_, db, group, player, counted_profile(db, group, player));
  });
}

Result<Profile> Profiles::of_waiting(const GroupId& group, const PlayerId& player) {
  return replica_.read([&](sync::Database& db) -> Result<Profile> {
    std::optional<ProfileEdition> latest;
    MT_TRY(replica_.read_waiting(group, player, {kind::profile}, [&](const sync::Change& change) {
      const std::optional<ProfileEdition> found = profile_in(change);
      if (found && (!latest || found->edition > latest->edition)) latest = found;
    }));
    const std::optional<Profile> counted = counted_profile(db, group, player);
    return as_shown(replica_, db, group, player, counted || !latest ? counted : latest->profile);
  });
}

Result<> Profiles::rename(const GroupId& group, const PlayerId& player, std::string_view name) {
  pb::Rename message;
  message.set_player(player.copy());
  if (!trimmed(name).empty()) {
    MT_ASSIGN(*message.mutable_name(), checked_name(name, tr("A nickname")));
  }
  return append_as_leader(replica_, group, kind::rename, message.SerializeAsString(), tr("rename a member"));
}

}  // namespace mythtrail::device
