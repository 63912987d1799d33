#include "sync/store/groups.h"

#include "base/text.h"
#include "sync/limits.h"
#include "sync/space/issuing.h"
#include "sync/store/at_risk.h"
#include "sync/store/blobs.h"
#include "sync/store/counting.h"
#include "sync/store/decisions.h"
#include "sync/store/erasing.h"
#include "sync/store/store.h"
#include "sync/store/waiting.h"

namespace mythtrail::sync {
namespace {

SpaceRow insert_records(Store& store, const Roster& roster, std::size_t stored) {
  Database& db = store.db();
  const SpaceId& id = roster.founding().group;
  if (stored == 0) db.run("INSERT INTO sync_spaces (name) VALUES (?)", id);
  db.run("UPDATE sync_spaces SET revision = ? WHERE name = ?", store.next_revision(), id);
  const auto row = db.value<SpaceRow>("SELECT id FROM sync_spaces WHERE name = ?", id).value_or(SpaceRow());
  for (const RecordPtr& record : std::span(roster.records()).subspan(stored)) {
    const SignedRecord& source = record->source;
    db.run(
        "INSERT INTO sync_records (space, invite_key, signature, invite_signature, record) VALUES (?, ?, ?, "
        "?, ?)",
        row, record->epoch ? std::optional(record->epoch->invite_key) : std::nullopt,
        Binary{source.signature}, Binary{source.invite_signature}, Binary{source.bytes});
    store.count_bytes(row, source.bytes.size() + source.signature.size() + source.invite_signature.size());
  }
  return row;
}

void update_members(Database& db, SpaceRow row, const Space* before, const Roster& roster) {
  for (const PlayerId& player : before != nullptr ? before->roster->members() : std::vector<PlayerId>()) {
    if (!roster.is_member(player))
      db.run("DELETE FROM sync_members WHERE space = ? AND player = ?", row, player);
  }
  for (const PlayerId& player : roster.members()) {
    if (before == nullptr || !before->is_member(player)) {
      db.run("INSERT INTO sync_members (space, player) VALUES (?, ?)", row, player);
    }
  }
}

// Whether changes that are in the views would fold differently now.
bool outdates_views(const Store& store, const Space& before, const Space& after) {
  const Leadership& was = before.roster->leadership();
  const Leadership& is = after.roster->leadership();
  const auto seeds = [&](const Space& group) {
    return group.confidential_keys(store.identity()).seeds().size();
  };
  return !store.is_relay() &&
         (before.standing(store.player()) != after.standing(store.player()) ||
          was.appointed() != is.appointed() || was.led_until() != is.led_until() ||
          (was.records().size() != is.records().size() && seeds(before) != seeds(after)));
}

void recount_after_change(Store& store, const Space& before, const SpacePtr& after) {
  const bool has_new_key = after->keys.size() != before.keys.size();
  std::vector<Log> logs = logs_of(store, after);
  std::erase_if(logs, [&](const Log& log) {
    return !has_new_key && before.is_member(log.id.author) == after->is_member(log.id.author) &&
           before.vouched(log.id) == after->vouched(log.id);
  });
  recount(store, after, logs, outdates_views(store, before, *after));
}

void drop_withdrawn_blobs(Store& store, const Space& before, const Space& after) {
  const Roster& roster = *after.roster;
  if (roster.withdrawals().size() == before.roster->withdrawals().size() &&
      roster.leaders() == before.roster->leaders())
    return;
  for (const Blob& blob : blobs_of(store, after)) {
    if (roster.is_withdrawn(blob.author, blob.id)) drop_blob(store, blob);
  }
}

Hash digest_of(Store& store, const Space& group) {
  Bytes heads;
  for (Rows rows = store.db().query("SELECT hash FROM sync_logs l JOIN sync_heads h ON h.log = l.id "
                                    "WHERE space = ? AND counted ORDER BY hash",
                                    group.row);
       rows.next();) {
    heads += rows.get<ByteView>(0);
  }
  return hash_for("digest", {group.roster->digest().view(), heads});
}

}  // namespace

Result<Roster> roster_with(Store& store, const SpaceId& group, std::span<const RecordPtr> records) {
  const SpacePtr held = store.space(group);
  if (held && !held->roster) return malformed(tr("membership records for a home"));
  MT_ASSIGN(Roster roster, held ? held->roster->with(records) : Roster().with(records));
  if (roster.founding().group != group) return malformed(tr("a record of another group"));
  return roster;
}

SpacePtr store_roster(Store& store, Roster roster) {
  const SpaceId id = roster.founding().group;
  SpacePtr before = store.space(id);
  if (roster.owner() == store.player()) roster = with_records_due(store, before, std::move(roster));
  const std::size_t stored = before ? before->roster->records().size() : 0;
  if (stored == roster.records().size()) return before;

  update_members(store.db(), insert_records(store, roster, stored), before.get(), roster);
  store.forget(id);
  SpacePtr after = store.stored_space(id);
  // Otherwise a peer would be asked for the missing ones without end.
  if (after->roster->digest() != roster.digest()) throw_damaged(tr("a group has lost its records"));
  if (!before) return after;
  recount_after_change(store, *before, after);
  drop_withdrawn_blobs(store, *before, *after);
  reassess_risk(store, *before, *after);
  return after;
}

Result<SpacePtr> join_group(Store& store, const Roster& roster, const SigningKey& invite) {
  Roster joined = roster;
  if (!roster.is_member(store.player()) || !roster.has_consent_of(store.player())) {
    MT_ASSIGN(const RecordPtr join, issue_join(roster, store.identity(), invite));
    MT_ASSIGN(joined, roster.with({&join, 1}));
    // One of two concurrent epochs removed this player, and the code is that of the other.
    if (!joined.is_member(store.player())) {
      return fail(ErrorCode::refused,
                  "That invite code is about to be replaced. Ask the owner for the new code.");
    }
  }
  for (const RecordPtr& departure : departures_of(store)) {
    if (departure->group == roster.founding().group) joined = joined.with({&departure, 1}).value_or(joined);
  }
  store.db().run("DELETE FROM sync_deleted WHERE name = ?", roster.founding().group);
  return store_roster(store, std::move(joined));
}

bool belongs_here(Store& store, const Roster& roster) {
  return roster.has_consent_of(store.player()) && !was_deleted(store, roster.founding().group);
}

bool was_deleted(Store& store, const SpaceId& group) {
  return store.db().value<bool>("SELECT 1 FROM sync_deleted WHERE name = ?", group).has_value();
}

std::vector<SpaceId> groups_of(Store& store, const PlayerId& player) {
  return store.db().column<SpaceId>(
      "SELECT name FROM sync_members m JOIN sync_spaces s ON s.id = m.space WHERE player = ?", player);
}

SpacePtr group_with_invite(Store& store, const PlayerId& invite_key) {
  // The earliest, since anyone who has the code can make a later group with the same key.
  const auto id = store.db().value<SpaceId>(
      "SELECT name FROM sync_records r JOIN sync_spaces s ON s.id = r.space WHERE invite_key = ? ORDER BY "
      "r.id",
      invite_key);
  return id ? store.space(*id) : nullptr;
}

Result<SpacePtr> found_group(Store& store, const Charter& charter) {
  if (trimmed(charter.name).empty() || !is_utf8(charter.name)) {
    return fail(ErrorCode::invalid, "A group needs a name, in UTF-8.");
  }
  if (charter.name.size() > limits::group_name_bytes) {
    return fail(ErrorCode::limit, "A group's name can have {} bytes at most. Choose a shorter one.",
                limits::group_name_bytes);
  }
  return store_roster(store, Roster().with_own(issue_founding(store.identity(), charter)));
}

Result<> erase_group(Store& store, const SpaceId& group) {
  MT_ASSIGN(const SpacePtr space, store.group(group));
  Database& db = store.db();
  erase_space(store, *space);
  db.run("REPLACE INTO sync_deleted (name, revision) VALUES (?, ?)", group, store.next_revision());
  if (space->owner() != store.player() && space->roster->has_consent_of(store.player())) {
    const RecordPtr departure = issue_departure(*space->roster, store.identity());
    db.run("UPDATE sync_deleted SET departure = ?, signature = ? WHERE name = ?",
           Binary{departure->source.bytes}, Binary{departure->source.signature}, group);
  }
  store.writer().renew_writer();
  for (const auto& [player, standing] : space->roster->standings()) {
    const SpacePtr home = store.space(home_of(player));
    if (home && player != store.player() &&
        !db.value<bool>("SELECT 1 FROM sync_members WHERE player = ?", player)) {
      erase_space(store, *home);
    }
  }
  return {};
}

std::vector<RecordPtr> departures_of(Store& store) {
  std::vector<RecordPtr> departures;
  for (Rows rows = store.db().query("SELECT departure, signature FROM sync_deleted WHERE departure NOT NULL");
       rows.next();) {
    if (const auto record = decode_record({rows.get<Bytes>(0), rows.get<Bytes>(1)}))
      departures.push_back(*record);
  }
  return departures;
}

Group summary_of(Store& store, const Space& group) {
  const Roster& roster = *group.roster;
  Group summary{.id = group.id,
                .charter = group.charter,
                .owner = roster.owner(),
                .members = roster.members(),
                .leaders = roster.leaders(),
                .standing = roster.standing(store.player()),
                .closed = roster.closed(),
                .digest = digest_of(store, group),
                .waiting = waiting_work(store, group),
                .rejected = rejected_players(group),
                .departures = roster.departures(),
                .at_risk = changes_at_risk(store, group)};
  if (const auto key = group.keys.of_epoch(roster.current_epochs().back());
      key && roster.owner() == store.player()) {
    summary.invite = invite_code(store.identity(), *key);
  } else if (roster.is_leader(store.player())) {
    summary.invite = group.confidential_keys(store.identity()).invite();
  }
  Rows row = store.db().query("SELECT changes, written - delivered FROM sync_spaces WHERE id = ?", group.row);
  row.next();
  summary.changes = row.get<std::uint64_t>(0);
  summary.unsent = row.get<std::uint64_t>(1);
  return summary;
}

}  // namespace mythtrail::sync
