#include "sync/store/migrations.h"

namespace mythtrail::sync {
namespace {

// Format 1 did not record who has what, so every group's changes start out at risk.
void add_waiting_work_and_departures(Database& db) {
  db.script(R"sql(
    ALTER TABLE sync_replica ADD COLUMN writer BLOB;
    ALTER TABLE sync_replica ADD COLUMN is_copy INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_replica ADD COLUMN repaired INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_logs ADD COLUMN waiting_changes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_logs ADD COLUMN waiting_bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_logs ADD COLUMN at_risk INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_logs ADD COLUMN at_risk_since INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sync_deleted ADD COLUMN departure BLOB;
    ALTER TABLE sync_deleted ADD COLUMN signature BLOB;

    UPDATE sync_replica SET writer = randomblob(8);
    UPDATE sync_logs SET (waiting_changes, waiting_bytes) = (
      SELECT coalesce(sum(last - first + 1), 0), coalesce(sum(length(changes)), 0)
      FROM sync_pieces WHERE log = sync_logs.id AND NOT counted);
    UPDATE sync_logs
      SET at_risk = (SELECT coalesce(sum(last - first + 1), 0) FROM sync_pieces WHERE log = sync_logs.id)
      WHERE space IN (SELECT id FROM sync_spaces WHERE home_of IS NULL) AND (SELECT role FROM sync_replica) = 0;

    CREATE INDEX sync_logs_at_risk ON sync_logs (space) WHERE at_risk > 0;
    DROP INDEX sync_pieces_by_last;
    CREATE INDEX sync_pieces_by_last ON sync_pieces (log, last, length(changes), length(signature), epochs);

    CREATE TABLE sync_leaders_copies (
      space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
      name BLOB NOT NULL,
      position INTEGER NOT NULL,
      hash BLOB NOT NULL,
      PRIMARY KEY (space, name, position, hash)
    ) STRICT, WITHOUT ROWID;
  )sql");
}

}  // namespace

std::span<const Migration> all_migrations() {
  // Append only.
  static const std::vector<Migration> in_order = {add_waiting_work_and_departures};
  return in_order;
}

int format_after(std::span<const Migration> migrations) {
  return 1 + static_cast<int>(migrations.size());
}

int format_of(Database& db) {
  return db.value<int>("PRAGMA user_version").value_or(0);
}

Result<> migrate(Database& db, std::span<const Migration> migrations) {
  const auto due = migrations.subspan(format_of(db) - 1);
  if (due.empty()) return {};
  for (const Migration step : due) step(db);
  if (db.query("PRAGMA foreign_key_check").next())
    return fail(ErrorCode::damaged, "A row would have lost the row that it belongs to.");
  db.script(fmt::format("PRAGMA user_version = {}", format_after(migrations)));
  return {};
}

}  // namespace mythtrail::sync
