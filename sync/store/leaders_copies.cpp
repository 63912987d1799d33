#include "sync/store/leaders_copies.h"

#include "sync/store/blobs.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

bool is_other_leader(const Space& group, const PlayerId& author, const PlayerId& player) {
  return author != player && group.roster->is_leader(author);
}

bool is_worth_noting(const Store& store, const Space* space, const PlayerId& holder, const PlayerId& author) {
  return !store.is_relay() && space != nullptr && space->roster && space->roster->is_leader(holder) &&
         !is_other_leader(*space, author, store.player());
}

// A record or a blob has no point.
void insert_copy(Store& store, const Space& group, ByteView name, const std::optional<Point>& point = {}) {
  store.db().run("INSERT OR IGNORE INTO sync_leaders_copies VALUES (?, ?, ?, ?)", group.row, Binary{name},
                 point ? point->position : 0, Binary{point ? point->hash.view() : ByteView("")});
}

void insert_copy(Store& store, const Log& log, const Point& point) {
  const LogName name = log.id.name();
  insert_copy(store, *log.space, name.view(), point);
  // Without a fork, it stands for the earlier ones.
  if (heads_of(store, log.row).size() > 1) return;
  store.db().run("DELETE FROM sync_leaders_copies WHERE space = ? AND name = ? AND position < ?",
                 log.space->row, name, point.position);
}

void note_copy_of_logs(Store& store, const Space& group, const LeadersCopies& known, Revision as_of,
                       const std::set<Bytes>& left_out) {
  std::vector<std::pair<LogName, Point>> fresh;
  for (Rows rows = store.db().query("SELECT name, position, hash, counted, author FROM sync_logs l "
                                    "JOIN sync_heads h ON h.log = l.id WHERE space = ? AND revision <= ?",
                                    group.row, as_of);
       rows.next();) {
    const auto name = rows.get<LogName>(0);
    const Point head{rows.get<Position>(1), rows.get<Hash>(2)};
    const auto author = rows.get<PlayerId>(4);
    const bool has_gone = (rows.get<bool>(3) || group.carries(author)) && !left_out.contains(name.copy());
    if (has_gone && !known.has_all_by(author) && std::ranges::count(known.points_in(name), head) == 0)
      fresh.emplace_back(name, head);
  }
  for (const auto& [name, head] : fresh) {
    if (const auto log = find_log(store, name)) insert_copy(store, *log, head);
  }
}

void note_copy_of_blobs(Store& store, const Space& group, const LeadersCopies& known, Revision as_of,
                        const std::set<Bytes>& left_out) {
  for (Rows rows = store.db().query("SELECT name, author FROM sync_blobs WHERE space = ? AND revision <= ?",
                                    group.row, as_of);
       rows.next();) {
    const auto blob = rows.get<BlobId>(0);
    const auto author = rows.get<PlayerId>(1);
    if (!known.has(author, blob) && group.carries(author, blob) && !left_out.contains(blob.copy()))
      insert_copy(store, group, blob.view());
  }
}

}  // namespace

LeadersCopies::LeadersCopies(Store& store, const Space& group) : group_(group), player_(store.player()) {
  for (Rows rows = store.db().query("SELECT name, position, hash FROM sync_leaders_copies WHERE space = ?",
                                    group.row);
       rows.next();) {
    std::vector<Point>& points = by_name_[rows.get<Bytes>(0)];
    if (const auto position = rows.get<Position>(1); position > 0)
      points.push_back({position, rows.get<Hash>(2)});
  }
}

bool LeadersCopies::has_all_by(const PlayerId& author) const {
  return is_other_leader(group_, author, player_);
}

bool LeadersCopies::has(const Record& record) const {
  return has_all_by(record.author) || by_name_.contains(record.id.view());
}

bool LeadersCopies::has(const PlayerId& author, const BlobId& blob) const {
  return has_all_by(author) || by_name_.contains(blob.view());
}

std::span<const Point> LeadersCopies::points_in(const LogName& log) const {
  const auto found = by_name_.find(log.view());
  return found == by_name_.end() ? std::span<const Point>() : found->second;
}

void note_copy(Store& store, const PlayerId& holder, const LogId& log, const Point& point) {
  if (!is_worth_noting(store, store.space(log.space).get(), holder, log.author)) return;
  const auto stored = find_log(store, log.name());
  if (stored && piece_with(store, stored->row, point)) insert_copy(store, *stored, point);
}

void note_copy(Store& store, const PlayerId& holder, const BlobId& blob) {
  const auto stored = find_blob(store, blob);
  if (stored && is_worth_noting(store, stored->space.get(), holder, stored->author))
    insert_copy(store, *stored->space, blob.view());
}

void note_copy(Store& store, const PlayerId& holder, const Record& record) {
  const SpacePtr group = store.space(record.group);
  if (is_worth_noting(store, group.get(), holder, record.author) && group->roster->has(record.id))
    insert_copy(store, *group, record.id.view());
}

void note_copy_of_all(Store& store, const SpaceId& group, Revision as_of, const std::set<Bytes>& left_out) {
  const SpacePtr space = store.space(group);
  if (!space) return;
  const LeadersCopies known(store, *space);
  note_copy_of_logs(store, *space, known, as_of, left_out);
  note_copy_of_blobs(store, *space, known, as_of, left_out);
  if (space->revision > as_of) return;
  for (const RecordPtr& record : space->roster->records()) {
    if (!known.has(*record)) insert_copy(store, *space, record->id.view());
  }
}

void forget_copies(Store& store, const Space& group) {
  store.db().run("DELETE FROM sync_leaders_copies WHERE space = ?", group.row);
}

}  // namespace mythtrail::sync
