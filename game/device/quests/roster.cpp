#include "game/device/roster.h"

#include <algorithm>

#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/quests/editions.h"
#include "game/device/rights.h"
#include "proto/game/receipt.pb.h"

namespace mythtrail::device {
namespace {

constexpr int most_versions_in_a_receipt = 1000;

// What new runs in `group` would play.
std::vector<std::pair<QuestRef, QuestVersion>> versions_on_offer(sync::Replica& replica, sync::Database& db,
                                                                 const GroupId& group) {
  std::vector<std::pair<QuestRef, QuestVersion>> offered;
  for (const QuestRef& ref : published_quests(db, replica.home())) {
    if (ref.space != group) continue;
    if (const Result<QuestVersion> version = newest_version(db, ref)) offered.emplace_back(ref, *version);
  }
  return offered;
}

bool has_receipt(sync::Database& db, const GroupId& group, const PlayerId& player,
                 const QuestVersion& version) {
  return db
      .value<bool>("SELECT TRUE FROM receipts WHERE (space, player, version) = (?, ?, ?)", group, player,
                   version)
      .has_value();
}

// Not so for a quest that this version of the game cannot read.
bool is_playable_here(sync::Replica& replica, sync::Database& db, const QuestRef& ref,
                      const QuestVersion& version) {
  const Result<Edition> edition = load_edition(db, ref, version);
  return edition && std::ranges::all_of(edition->files, [&](const auto& file) {
           return replica.blob_progress(ref.space, file.second).value_or(sync::BlobProgress()).complete;
         });
}

void fold_receipt(sync::Database& db, const sync::Change& change) {
  const auto receipt = parsed<pb::Receipt>(change.payload);
  if (!receipt) return;
  for (const Bytes& bytes : receipt->versions()) {
    if (const auto version = QuestVersion::from(bytes))
      db.run("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?)", change.space, change.author, *version);
  }
}

}  // namespace

int RosterState::ready() const {
  return static_cast<int>(
      std::ranges::count_if(entries, [this](const RosterEntry& entry) { return is_ready(entry); }));
}

sync::View Roster::view() {
  return {.name = "receipts",
          .tables = {"receipts"},
          .schema = R"(CREATE TABLE receipts (space BLOB, player BLOB, version BLOB,
                         PRIMARY KEY (space, player, version)) WITHOUT ROWID)",
          .kinds = {kind::receipt},
          .fold = fold_receipt};
}

Result<RosterState> Roster::of(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<RosterState> {
    MT_ASSIGN(std::vector<Member> members, Groups(device_).members(group));
    const auto offered = versions_on_offer(device_.replica(), db, group);
    RosterState state{.quests = static_cast<int>(offered.size())};
    for (Member& member : members) {
      if (member.owner) continue;
      const auto lacking = std::ranges::count_if(
          offered, [&](const auto& quest) { return !has_receipt(db, group, member.id, quest.second); });
      state.entries.push_back({std::move(member), static_cast<int>(lacking)});
    }
    return state;
  });
}

Result<> Roster::acknowledge() {
  using Receipts = std::map<GroupId, pb::Receipt>;
  sync::Replica& replica = device_.replica();
  // Nearly always none is due, which a reader can tell without waiting for the write lock.
  const auto receipts_due = [&](sync::Database& db) -> Result<Receipts> {
    Receipts due;
    MT_ASSIGN(const auto groups, replica.groups());
    for (const Group& group : groups) {
      if (!may_write(group) || group.owner == replica.player()) continue;
      for (const auto& [ref, version] : versions_on_offer(replica, db, group.id)) {
        if (has_receipt(db, group.id, replica.player(), version) ||
            !is_playable_here(replica, db, ref, version))
          continue;
        if (due[group.id].versions_size() < most_versions_in_a_receipt)
          due[group.id].add_versions(version.copy());
      }
    }
    return due;
  };
  MT_ASSIGN(const Receipts due, replica.read(receipts_due));
  for (const auto& [group, receipt] : due)
    MT_TRY(replica.append(group, kind::receipt, receipt.SerializeAsString()));
  return {};
}

}  // namespace mythtrail::device
