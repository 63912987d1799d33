#include "sync/store/schema.h"

#include "sync/store/migrations.h"

namespace mythtrail::sync {
namespace {

constexpr int application_id = 0x4D595448;  // "MYTH"

// Columns named `revision` hold the replica's revision when the row last changed, which is how a connection
// finds out what there is to tell its peer. The comments are stored with the schema.
constexpr const char* tables = R"sql(
CREATE TABLE sync_replica (
  recovery_code BLOB NOT NULL,
  player BLOB NOT NULL,
  role INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  writer BLOB,                                 -- for this device's next new log, so that copies meet in it
  is_copy INTEGER NOT NULL DEFAULT 0,
  repaired INTEGER NOT NULL DEFAULT 0          -- the revision that last cut back a damaged blob
) STRICT;

CREATE TABLE sync_spaces (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name BLOB NOT NULL UNIQUE,
  home_of BLOB,                                -- NULL for a group
  revision INTEGER NOT NULL DEFAULT 0,         -- of a group's records
  changes INTEGER NOT NULL DEFAULT 0,          -- those that count
  bytes INTEGER NOT NULL DEFAULT 0,            -- of all records, changes and blobs held
  highest_lamport INTEGER NOT NULL DEFAULT 0,
  own_lamport INTEGER NOT NULL DEFAULT 0,
  writer BLOB,                                 -- of this device's log; NULL when it needs a new one
  written INTEGER NOT NULL DEFAULT 0,          -- changes made on this device
  delivered INTEGER NOT NULL DEFAULT 0         -- how many of those a peer has confirmed
) STRICT;
CREATE INDEX sync_spaces_by_revision ON sync_spaces (revision);

CREATE TABLE sync_records (
  id INTEGER PRIMARY KEY,                      -- parents come first
  space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
  invite_key BLOB,                             -- of an epoch
  signature BLOB NOT NULL,
  invite_signature BLOB NOT NULL,
  record BLOB NOT NULL
) STRICT;
CREATE INDEX sync_records_by_space ON sync_records (space);
CREATE INDEX sync_records_by_invite ON sync_records (invite_key) WHERE invite_key NOT NULL;

CREATE TABLE sync_members (                    -- follows from the records
  space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
  player BLOB NOT NULL,
  PRIMARY KEY (space, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX sync_members_by_player ON sync_members (player);

CREATE TABLE sync_logs (
  id INTEGER PRIMARY KEY,
  space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
  name BLOB NOT NULL UNIQUE,
  author BLOB NOT NULL,
  writer BLOB NOT NULL,
  waiting_changes INTEGER NOT NULL DEFAULT 0,  -- of the pieces that do not count
  waiting_bytes INTEGER NOT NULL DEFAULT 0,
  at_risk INTEGER NOT NULL DEFAULT 0,          -- changes that no leader or relay is known to have
  at_risk_since INTEGER NOT NULL DEFAULT 0     -- the revision that added the latest of them
) STRICT;
CREATE INDEX sync_logs_by_space ON sync_logs (space, author);
CREATE INDEX sync_logs_at_risk ON sync_logs (space) WHERE at_risk > 0;

CREATE TABLE sync_pieces (                     -- consecutive changes, with no fork between them
  id INTEGER PRIMARY KEY,
  log INTEGER NOT NULL REFERENCES sync_logs ON DELETE CASCADE,
  first INTEGER NOT NULL,
  last INTEGER NOT NULL,
  parent BLOB NOT NULL,                        -- the head of another piece, or the log's origin
  head BLOB NOT NULL,
  epochs BLOB NOT NULL,
  signature BLOB NOT NULL,                     -- empty where a later one or a removal covers the head
  counted INTEGER NOT NULL,
  folded INTEGER NOT NULL,
  changes BLOB NOT NULL
) STRICT;
-- With all that it takes to cut a log into runs.
CREATE INDEX sync_pieces_by_last ON sync_pieces (log, last, length(changes), length(signature), epochs);

CREATE TABLE sync_heads (                      -- where the counted changes end, and where the others do
  log INTEGER NOT NULL REFERENCES sync_logs ON DELETE CASCADE,
  hash BLOB NOT NULL,
  position INTEGER NOT NULL,
  counted INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  PRIMARY KEY (log, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX sync_heads_by_revision ON sync_heads (revision);

CREATE TABLE sync_blobs (
  id INTEGER PRIMARY KEY,
  space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
  name BLOB NOT NULL UNIQUE,
  author BLOB NOT NULL,
  size INTEGER NOT NULL,
  chunks_here INTEGER NOT NULL DEFAULT 0,      -- they are stored in order
  revision INTEGER                             -- NULL until it is complete
) STRICT;
CREATE INDEX sync_blobs_by_space ON sync_blobs (space);
CREATE INDEX sync_blobs_by_revision ON sync_blobs (revision);

CREATE TABLE sync_manifests (
  blob INTEGER PRIMARY KEY REFERENCES sync_blobs ON DELETE CASCADE,
  signature BLOB NOT NULL,
  manifest BLOB NOT NULL
) STRICT;

CREATE TABLE sync_chunks (
  blob INTEGER NOT NULL REFERENCES sync_blobs ON DELETE CASCADE,
  number INTEGER NOT NULL,
  sealed BLOB NOT NULL,
  UNIQUE (blob, number)
) STRICT;

CREATE TABLE sync_deleted (
  name BLOB PRIMARY KEY,
  revision INTEGER NOT NULL,
  departure BLOB,                              -- the record that tells the other members
  signature BLOB
) STRICT, WITHOUT ROWID;

CREATE TABLE sync_relays (
  address TEXT PRIMARY KEY,
  key BLOB NOT NULL,
  token BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE sync_leaders_copies (             -- what another device, of a leader, is known to have
  space INTEGER NOT NULL REFERENCES sync_spaces ON DELETE CASCADE,
  name BLOB NOT NULL,                          -- of a record, a blob or a log
  position INTEGER NOT NULL,                   -- this and the hash: of a point in a log, or else 0 and empty
  hash BLOB NOT NULL,
  PRIMARY KEY (space, name, position, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE sync_views (                      -- key first, or SQLite 3.40's integrity check sees NULLs
  view TEXT NOT NULL,
  table_name TEXT NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (view, table_name)
) STRICT, WITHOUT ROWID;
)sql";

}  // namespace

bool is_blank(Database& db) {
  return !db.query("SELECT 1 FROM sqlite_schema").next();
}

void choose_file_layout(Database& db, bool for_relay) {
  // Larger pages make filling views cheaper, and small commits dearer. A relay has only the latter.
  db.script(for_relay ? "PRAGMA page_size = 4096" : "PRAGMA page_size = 8192");
  db.script("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
}

void create_schema(Database& db) {
  db.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                        format_after(all_migrations())));
  db.script(tables);
}

Result<> check_stamp(Database& db, const std::filesystem::path& file) {
  if (db.value<int>("PRAGMA application_id") != application_id || format_of(db) < 1) {
    return fail(ErrorCode::damaged, "{} is not a Mythtrail replica, and was left as it is.", file.string());
  }
  return {};
}

}  // namespace mythtrail::sync
