#include "sync/store/counting.h"

#include "sync/store/folding.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Returns whether something in the views has ceased to count.
bool recount_log(Store& store, const Log& log) {
  Database& db = store.db();
  for (const Point& point : log.space->vouched(log.id)) {
    if (const auto piece = piece_with(store, log.row, point)) split(store, log.row, *piece, point);
  }
  const Tally found = tally(store, log);
  if (found.miscounted.empty()) return false;

  bool views_are_stale = false;
  for (const Piece& piece : found.miscounted) {
    db.run("UPDATE sync_pieces SET counted = NOT counted WHERE id = ?", piece.row);
    const auto length = static_cast<std::int64_t>(piece.length());
    db.run("UPDATE sync_spaces SET changes = changes + ? WHERE id = ?", piece.counted ? -length : length,
           log.space->row);
    views_are_stale = views_are_stale || piece.folded;
  }
  db.run("UPDATE sync_logs SET waiting_changes = ?, waiting_bytes = ? WHERE id = ?", found.waiting_changes,
         found.waiting_bytes, log.row);
  db.run("DELETE FROM sync_heads WHERE log = ?", log.row);
  for (const Head& head : found.heads) add_head(store, log.row, head);
  return views_are_stale;
}

}  // namespace

Tally tally(Store& store, const Log& log) {
  const bool by_member = log.space->is_member(log.id.author);
  const std::set<Point>& vouched = log.space->vouched(log.id);
  Tally found;
  std::map<Point, bool> parents;  // Of the pieces seen, and whether any of their children counts.
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    const auto as_parent = parents.extract(piece.head);
    const bool has_counted_child = as_parent && as_parent.mapped();
    const bool counted = by_member || has_counted_child || vouched.contains(piece.head);
    parents[piece.parent] |= counted;

    if (counted ? !has_counted_child : !as_parent) found.heads.push_back({piece.head, counted});
    (counted ? found.changes : found.waiting_changes) += piece.length();
    if (!counted) found.waiting_bytes += piece.bytes;
    if (counted != piece.counted) found.miscounted.push_back(piece);
    return true;
  });
  parents.erase(log.id.origin());
  if (!parents.empty()) throw_damaged(tr("a log has lost some of its changes"));
  std::ranges::sort(found.heads);
  return found;
}

void recount(Store& store, const SpacePtr& space, const std::vector<Log>& logs, bool views_are_stale) {
  for (const Log& log : logs) views_are_stale = recount_log(store, log) || views_are_stale;
  if (views_are_stale) return refold_space(store, space);
  for (const Log& log : logs) fold_unfolded_pieces(store, log);
}

}  // namespace mythtrail::sync
