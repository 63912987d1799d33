#include "sync/protocol/new_work.h"

#include "sync/store/blobs.h"
#include "sync/store/leaders_copies.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// So that a basis fits into an entry. It only serves to warn a reader.
constexpr int most_named_in_basis = 1024;

std::uint64_t bytes_of(Store& store, const Log& log, const Stretch& run) {
  constexpr std::uint64_t names_and_signature = 200;
  return names_and_signature + changes_between(store, log.row, run.parent.position, run.head).size();
}

class WorkFinder {
 public:
  WorkFinder(Store& store, const Space& group) : store_(store), group_(group), copies_(store, group) {
    work_.basis.set_group(group.id.copy());
    work_.basis.set_player(store.player().copy());
    for (const RecordId& epoch : group.roster->current_epochs()) {
      if (copies_.has(group.roster->record(epoch))) work_.basis.add_epochs(epoch.copy());
    }
  }

  void look_at(const Log& log) {
    if (copies_.has_all_by(log.id.author)) return;
    const std::span<const Point> had = copies_.points_in(log.id.name());
    for (const Stretch& run : plan_runs(store_, log, had).runs) {
      work_.runs.emplace_back(log.id.name(), run);
      count(log.id.author, bytes_of(store_, log, run));
    }
    if (log.id.author != store_.player()) return;
    for (const Point& point : had) {
      if (work_.basis.heads_size() == most_named_in_basis) return;
      pb::Basis::Head& head = *work_.basis.add_heads();
      head.set_log(log.id.name().copy());
      encode(point, *head.mutable_point());
    }
  }

  void look_at(const Blob& blob) {
    if (!blob.offered()) return;
    if (!copies_.has(blob.author, blob.id)) {
      work_.blobs.push_back(blob.id);
      count(blob.author, blob.size + Hash::size * (blob.chunks() + 1));
    } else if (blob.author == store_.player() && work_.basis.blobs_size() < most_named_in_basis) {
      work_.basis.add_blobs(blob.id.copy());
    }
  }

  NewWork finish() && {
    const std::vector<RecordPtr>& records = group_.roster->records();
    for (const RecordPtr& record : records) {
      if (!copies_.has(*record)) count(record->author, record->source.bytes.size());
    }
    std::ranges::copy_if(records, std::back_inserter(work_.records), [&](const RecordPtr& record) {
      return !copies_.has(*record) || (record->join && authors_.contains(record->author));
    });
    return std::move(work_);
  }

 private:
  void count(const PlayerId& author, std::uint64_t bytes) {
    authors_.insert(author);
    work_.bytes += bytes;
  }

  Store& store_;
  const Space& group_;
  LeadersCopies copies_;
  std::set<PlayerId> authors_;
  NewWork work_;
};

}  // namespace

NewWork new_work_in(Store& store, const SpacePtr& group, const std::set<BlobId>& left_out) {
  WorkFinder finder(store, *group);
  for (const Log& log : logs_of(store, group)) finder.look_at(log);
  for (const Blob& blob : blobs_of(store, *group)) {
    if (!left_out.contains(blob.id)) finder.look_at(blob);
  }
  return std::move(finder).finish();
}

Result<bool> has_basis(Store& store, const Space& group, const pb::Basis& basis) {
  const auto faulty = [] { return malformed(tr("what a bundle builds on")); };
  const auto player = PlayerId::from(basis.player());
  if (!player) return faulty();
  for (const Bytes& name : basis.epochs()) {
    const auto epoch = RecordId::from(name);
    if (!epoch) return faulty();
    if (!group.roster->has(*epoch)) return false;
  }
  if (group.standing(*player) != Standing::stranger && !group.carries(*player)) return true;
  for (const pb::Basis::Head& head : basis.heads()) {
    const auto name = LogName::from(head.log());
    if (!name) return faulty();
    MT_ASSIGN(const Point point, decode(head.point()));
    const auto log = find_log(store, *name);
    if (!log || !piece_with(store, log->row, point)) return false;
  }
  for (const Bytes& name : basis.blobs()) {
    const auto id = BlobId::from(name);
    if (!id) return faulty();
    const auto blob = find_blob(store, *id);
    if (!(blob && blob->complete()) && !group.roster->is_withdrawn(*player, *id)) return false;
  }
  return true;
}

}  // namespace mythtrail::sync
