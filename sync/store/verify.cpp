#include "sync/store/verify.h"

#include "sync/store/blob_repair.h"
#include "sync/store/counting.h"
#include "sync/store/folding.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

void verify_file(Database& db) {
  const auto verdict = db.value<std::string>("PRAGMA integrity_check(1)");
  if (verdict != "ok") throw_damaged(tr("SQLite reports \"{}\"", verdict.value_or("")));
  if (db.query("PRAGMA foreign_key_check").next())
    throw_damaged(tr("a row has lost the row that it belongs to"));
}

void verify_membership(const Space& space) {
  if (space.home_of) return;
  if (!Roster().with(space.roster->records()))
    throw_damaged(tr("a membership record does not match its signature"));
}

// Returns how many changes the log has, whether they count or not.
std::uint64_t verify_chain(Store& store, const Log& log) {
  const auto named = find_log(store, log.id.name());
  if (!named || named->row != log.row) throw_damaged(tr("a log does not have its name"));
  if (log.space->standing(log.id.author) == Standing::stranger)
    throw_damaged(tr("a log's author is not a member"));

  std::uint64_t changes = 0;
  std::set<Point> covered;  // By the signature of a later change.
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    links_of(piece, changes_of(store, piece));
    const bool has_child = covered.erase(piece.head) > 0;
    if (piece.signature.empty() ? !has_child && !is_anchor(log, piece)
                                : !signed_by(log.id.author, log.id.statement(piece.head), piece.signature)) {
      throw_damaged(tr("a change does not match its signature"));
    }
    if (piece.folded != (is_for_views(store, log, piece) && log.space->keys.sealing(piece.epochs))) {
      throw_damaged(tr("a change is not marked as it should be"));
    }
    covered.insert(piece.parent);
    changes += piece.length();
    return true;
  });
  return changes;
}

std::uint64_t verify_space(Store& store, const SpacePtr& space) {
  verify_membership(*space);
  std::uint64_t checked = 0;
  std::uint64_t counted = 0;
  for (const Log& log : logs_of(store, space)) {
    checked += verify_chain(store, log);
    const Tally found = tally(store, log);
    if (!found.miscounted.empty() || found.heads != heads_of(store, log.row)) {
      throw_damaged(tr("a log's heads do not follow from its changes"));
    }
    if (store.db().value<bool>("SELECT (waiting_changes, waiting_bytes) = (?, ?) FROM sync_logs WHERE id = ?",
                               found.waiting_changes, found.waiting_bytes, log.row) != true) {
      throw_damaged(tr("a space's count of changes is wrong"));
    }
    counted += found.changes;
  }
  if (store.db().value<std::uint64_t>("SELECT changes FROM sync_spaces WHERE id = ?", space->row) !=
      counted) {
    throw_damaged(tr("a space's count of changes is wrong"));
  }
  for (const Blob& blob : blobs_of(store, *space)) check_blob(store, blob);
  return checked;
}

// Equal for equal rows, in any order.
std::array<std::uint64_t, 2> sum_of_rows(Database& db, const std::string& table, const Key& salt) {
  std::array<std::uint64_t, 2> count_and_sum{};
  for (Rows rows = db.query(fmt::format("SELECT * FROM \"{}\"", table)); rows.next();) {
    ++count_and_sum[0];
    count_and_sum[1] += short_hash(salt, rows.encoded());
  }
  return count_and_sum;
}

void verify_views(Store& store, const std::vector<SpaceId>& spaces) {
  Database rebuilt("");  // A temporary file, so that the replica stays open for writing.
  for (const View& view : store.views()) rebuilt.script(view.schema);
  rebuilt.run("BEGIN");
  for (const SpaceId& id : spaces) fold_whole_space(store, store.stored_space(id), rebuilt, store.views());

  const auto salt = random<Key>();
  for (const View& view : store.views()) {
    for (const std::string& table : view.tables) {
      if (sum_of_rows(store.db(), table, salt) != sum_of_rows(rebuilt, table, salt)) {
        throw_damaged(tr("the table {} does not follow from the changes", table));
      }
    }
  }
}

}  // namespace

Result<std::uint64_t> verify_store(Store& store) {
  verify_file(store.db());
  const auto spaces = store.db().column<SpaceId>("SELECT name FROM sync_spaces");
  std::uint64_t changes = 0;
  for (const SpaceId& id : spaces) {
    store.forget(id);
    changes += verify_space(store, store.stored_space(id));
  }
  verify_views(store, spaces);
  if (!store.damaged_blobs().empty()) return fail(damaged_blob());
  return changes;
}

}  // namespace mythtrail::sync
