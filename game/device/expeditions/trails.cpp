#include "game/device/expeditions/trails.h"

#include <algorithm>

#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/expedition.pb.h"

namespace mythtrail::device {
namespace {

constexpr std::size_t steps_in_a_slice = 16;

void fold_trails(sync::Database& db, const sync::Change& change) {
  if (change.kind == kind::expedition_trail) {
    if (change.by_publisher) db.run("INSERT INTO trails VALUES (?, ?)", change.space, change.order);
    return;
  }
  const auto entry = parsed<pb::ExpeditionEntry>(change.payload);
  const auto trail = entry ? sync::Order::from(entry->trail()) : std::nullopt;
  if (!entry || !trail) return;
  db.run("INSERT INTO trail_entries VALUES (?, ?, ?, ?, ?, ?)", change.space, *trail, change.author,
         change.order, entry->has_end() ? std::optional(entry->end().points()) : std::nullopt,
         sync::Binary{entry->end().record()});
}

Result<> append_entry(sync::Replica& replica, const GroupTrail& trail, pb::ExpeditionEntry entry) {
  MT_ASSIGN(const sync::Group group, replica.group(trail.group));
  if (!may_play(group)) return {};
  entry.set_trail(trail.opening.copy());
  MT_TRY(replica.append(trail.group, kind::expedition_entry, entry.SerializeAsString()));
  return {};
}

// Those that the player has begun, less those that have ended.
int open_first_tries(sync::Database& db, const GroupTrail& trail, const PlayerId& player) {
  return db
      .value<int>(
          "SELECT count(*) - 2 * count(points) FROM trail_entries WHERE space = ? AND trail = ? AND player = "
          "?",
          trail.group, trail.opening, player)
      .value_or(0);
}

struct Entrant {
  BoardRow row;  // With no profile or place.
  sync::Order change;
  int claimed = 0;
};

// Without those who were removed. SQLite takes `ord` from the row that has the least points.
Result<std::vector<Entrant>> entrants(Device& device, sync::Database& db, const GroupTrail& trail) {
  MT_ASSIGN(const sync::Group group, device.replica().group(trail.group));
  std::vector<Entrant> all;
  auto rows = db.query(R"(SELECT player, 2 * count(points) < count(*), min(points), ord,
                            sum(points = 0 AND length(record) = 0) > 0 FROM trail_entries
                          WHERE space = ? AND trail = ? GROUP BY player)",
                       trail.group, trail.opening);
  while (rows.next()) {
    const auto player = rows.get<PlayerId>(0);
    if (is_out(group, player, device.player())) continue;
    Entrant& entrant = all.emplace_back(Entrant{{.player = player}});
    if (const bool is_abandoned = rows.get<bool>(4); is_abandoned || rows.get<bool>(1)) {
      entrant.row.finding = is_abandoned || group.closed ? Finding::unfinished : Finding::under_way;
      continue;
    }
    entrant.claimed = rows.get<int>(2);
    entrant.change = rows.get<sync::Order>(3);
    auto found = db.query("SELECT finding, wins, hero FROM trail_findings WHERE ord = ? AND version = ?",
                          entrant.change, expedition::version);
    BoardRow& row = entrant.row;
    row.finding = found.next() ? found.get<Finding>(0) : Finding::unchecked;
    if (row.finding != Finding::proven) continue;
    row.points = entrant.claimed;
    row.wins = found.get<int>(1);
    row.hero = found.get<std::string>(2);
  }
  return all;
}

}  // namespace

expedition::Seeds seeds_of(const GroupTrail& trail, const PlayerId& player) {
  const Bytes shared = trail.group.copy() + trail.opening.copy();
  return {Rng::from(shared).next(), Rng::from(shared + player.copy()).next()};
}

bool ClaimCheck::work() {
  if (finding_ == Finding::unchecked) finding_ = next_finding();
  return finding_ != Finding::unchecked;
}

Finding ClaimCheck::next_finding() {
  if (!replay_) {
    Result<expedition::Replay> read = expedition::Replay::of(claim_.record);
    if (!read) return read.error().code == ErrorCode::too_new ? Finding::other_version : Finding::refuted;
    if (read->run().seeds() != seeds_of(claim_.trail, claim_.player)) return Finding::refuted;
    replay_ = std::move(*read);
  }
  if (!replay_->advance(steps_in_a_slice)) return Finding::refuted;
  if (!replay_->done()) return Finding::unchecked;
  const expedition::Run& run = replay_->run();
  return run.over() && run.points() == claim_.points ? Finding::proven : Finding::refuted;
}

sync::View Trails::view() {
  return {.name = "trails",
          .tables = {"trails", "trail_entries"},
          .schema = R"(CREATE TABLE trails (space BLOB, ord BLOB, PRIMARY KEY (space, ord)) WITHOUT ROWID;
                       CREATE TABLE trail_entries (space BLOB, trail BLOB, player BLOB, ord BLOB,
                         points INTEGER, record BLOB, PRIMARY KEY (space, trail, player, ord)) WITHOUT ROWID)",
          .kinds = {kind::expedition_trail, kind::expedition_entry},
          .fold = fold_trails};
}

LocalTable Trails::table() {
  return {"trail_findings", R"(CREATE TABLE trail_findings (ord BLOB PRIMARY KEY, space BLOB, version INTEGER,
                                 finding INTEGER, wins INTEGER, hero TEXT) WITHOUT ROWID)"};
}

Result<std::vector<GroupTrail>> Trails::list(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<GroupTrail>> {
    std::vector<GroupTrail> all{{group}};
    for (auto rows = db.query("SELECT ord FROM trails WHERE space = ? ORDER BY ord", group); rows.next();)
      all.push_back({group, rows.get<sync::Order>(0)});
    return all;
  });
}

Result<bool> Trails::may_open(const GroupId& group) {
  MT_ASSIGN(const sync::Group about, device_.replica().group(group));
  return may_write(about) && is_publisher(about, device_.player());
}

Result<GroupTrail> Trails::open(const GroupId& group) {
  MT_ASSIGN(const bool allowed, may_open(group));
  if (!allowed)
    return fail(ErrorCode::refused, "Only those who may publish quests in an open group can open a trail.");
  MT_ASSIGN(const sync::Order opening, device_.replica().append(group, kind::expedition_trail, ""));
  return GroupTrail{group, opening};
}

Result<bool> Trails::next_try_counts(const GroupTrail& trail) {
  return device_.replica().read([&](sync::Database& db) -> Result<bool> {
    MT_ASSIGN(const sync::Group group, device_.replica().group(trail.group));
    return may_play(group) &&
           !db.value<bool>("SELECT 1 FROM trail_entries WHERE space = ? AND trail = ? AND player = ?",
                           trail.group, trail.opening, device_.player());
  });
}

Result<bool> Trails::first_try_is_open(const GroupTrail& trail) {
  return device_.replica().read([&](sync::Database& db) -> Result<bool> {
    MT_ASSIGN(const sync::Group group, device_.replica().group(trail.group));
    return may_play(group) && open_first_tries(db, trail, device_.player()) > 0;
  });
}

Result<> Trails::abandon_first_try(const GroupTrail& trail) {
  pb::ExpeditionEntry without_score;
  without_score.mutable_end();
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    for (int open = open_first_tries(transaction.db(), trail, device_.player()); open > 0; --open)
      MT_TRY(append_entry(device_.replica(), trail, without_score));
    return {};
  });
}

Result<> Trails::note_beginning(const GroupTrail& trail) {
  return append_entry(device_.replica(), trail, {});
}

Result<> Trails::note_end(const GroupTrail& trail, const expedition::Run& run) {
  pb::ExpeditionEntry entry;
  entry.mutable_end()->set_points(run.points());
  entry.mutable_end()->set_record(expedition::record_of(run));
  return append_entry(device_.replica(), trail, std::move(entry));
}

Result<std::vector<BoardRow>> Trails::board(const GroupTrail& trail) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<BoardRow>> {
    std::vector<BoardRow> rows;
    MT_ASSIGN(std::vector<Entrant> all, entrants(device_, db, trail));
    for (Entrant& entrant : all) {
      MT_ASSIGN(entrant.row.profile, Profiles(device_).of(trail.group, entrant.row.player));
      rows.push_back(std::move(entrant.row));
    }
    std::ranges::sort(rows, {}, [](const BoardRow& row) {
      return std::tuple(row.finding, -row.points, row.profile.name, row.player);
    });
    for (std::size_t index = 0; index < rows.size() && rows[index].finding == Finding::proven; ++index) {
      const bool tied = index > 0 && rows[index - 1].points == rows[index].points;
      rows[index].place = tied ? rows[index - 1].place : static_cast<int>(index) + 1;
    }
    return rows;
  });
}

Result<std::optional<Claim>> Trails::next_claim(const GroupTrail& trail) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::optional<Claim>> {
    MT_ASSIGN(const std::vector<Entrant> all, entrants(device_, db, trail));
    for (const Entrant& entrant : all) {
      if (entrant.row.finding != Finding::unchecked) continue;
      const auto record = db.value<Bytes>(
          "SELECT record FROM trail_entries WHERE space = ? AND trail = ? AND player = ? AND ord = ?",
          trail.group, trail.opening, entrant.row.player, entrant.change);
      return Claim{trail, entrant.row.player, entrant.change, entrant.claimed, record.value_or("")};
    }
    return std::nullopt;
  });
}

Result<> Trails::keep(const ClaimCheck& check) {
  MT_CHECK(check.finding() != Finding::unchecked);
  const expedition::Run* run = check.replay_ ? &check.replay_->run() : nullptr;
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    // The group may have been deleted meanwhile.
    MT_TRY(device_.replica().group(check.claim_.trail.group));
    transaction.db().run("REPLACE INTO trail_findings VALUES (?, ?, ?, ?, ?, ?)", check.claim_.change,
                         check.claim_.trail.group, expedition::version, check.finding(),
                         run != nullptr ? run->wins() : 0, run != nullptr ? run->hero().id : "");
    return {};
  });
}

}  // namespace mythtrail::device
