#include <deque>
#include <ostream>

#include "proto/sync/bundle.pb.h"
#include "sync/bundle.h"
#include "sync/protocol/bundle_format.h"
#include "sync/protocol/byte_queue.h"
#include "sync/protocol/new_work.h"
#include "sync/protocol/record_pages.h"
#include "sync/store/blobs.h"
#include "sync/store/counting.h"
#include "sync/store/groups.h"
#include "sync/store/run_output.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

Result<std::vector<SpaceId>> chosen_groups(Store& store, const BundleContents& contents) {
  if (!contents.group) return store.group_ids();
  MT_TRY(store.group(*contents.group));
  return std::vector{*contents.group};
}

bool has_own_home(const BundleContents& contents) {
  return !contents.group && !contents.only_work;
}

std::uint64_t bytes_held(Store& store, const SpaceId& space, bool with_blobs) {
  return store.db()
      .value<std::uint64_t>(
          "SELECT max(0, bytes - iif(?, 0, (SELECT coalesce(sum(size), 0) FROM sync_blobs WHERE space = "
          "s.id))) "
          "FROM sync_spaces s WHERE name = ?",
          with_blobs, space)
      .value_or(0);
}

}  // namespace

// It keeps only names between steps, and looks them up again, since the replica may have changed.
class BundleExport::Inside {
 public:
  Inside(Replica& replica, std::ostream& out, BundleContents contents)
      : replica_(replica), store_(replica.store()), out_(out), contents_(std::move(contents)) {
    out_ << bundle_mark << bundle_version;
    if (has_own_home(contents_)) homes_.insert(replica_.home());
  }

  Result<std::optional<std::uint64_t>> step() {
    return replica_.read([&](Database&) -> Result<std::optional<std::uint64_t>> {
      MT_ASSIGN(groups_, chosen_groups(store_, contents_));
      for (step_bytes_ = 0; !parts_.empty() && step_bytes_ < bundle_step_bytes && out_;) {
        const Part part = std::move(parts_.front());
        parts_.pop_front();
        part();
      }
      if (parts_.empty()) add_end();
      if (!out_) return fail(ErrorCode::io, "The bundle could not be written. Check that the disk has room.");
      return parts_.empty() ? std::optional(changes_) : std::nullopt;
    });
  }

 private:
  using Part = std::function<void()>;

  void do_next(const std::vector<Part>& parts) { parts_.insert(parts_.begin(), parts.begin(), parts.end()); }

  void add_groups() {
    std::vector<Part> parts;
    parts.reserve(groups_.size());
    for (const SpaceId& id : groups_)
      parts.emplace_back([this, id] { contents_.only_work ? add_work(id) : add_space(id, true); });
    do_next(parts);
  }

  void add_departures() {
    if (contents_.group) return;
    for (const RecordPtr& departure : departures_of(store_)) add_records(departure->group, {&departure, 1});
  }

  void add_homes() {
    std::vector<Part> parts;
    parts.reserve(homes_.size());
    for (const SpaceId& id : homes_)
      parts.emplace_back([this, id] { add_space(id, has_own_home(contents_) && id == replica_.home()); });
    do_next(parts);
  }

  // It is chosen at one moment, so none of it rests on records that come later.
  void add_work(const SpaceId& id) {
    const SpacePtr group = store_.space(id);
    if (!group) return;
    NewWork work = new_work_in(store_, group, contents_.no_work);
    pb::BundleEntry entry;
    *entry.mutable_basis() = std::move(work.basis);
    add(entry);
    add_records(id, work.records);
    std::vector<Part> parts;
    parts.reserve(work.runs.size() + work.blobs.size());
    for (const auto& run : work.runs) parts.emplace_back([this, run] { add_new_run(run.first, run.second); });
    for (const BlobId& blob : work.blobs) parts.emplace_back([this, blob] { add_blob(blob, 0); });
    do_next(parts);
  }

  void add_new_run(const LogName& name, const Stretch& stretch) {
    const std::optional<Log> log = find_log(store_, name);
    if (!log || !piece_with(store_, log->row, stretch.head)) return;
    add_run(*log, stretch);
    changes_ += stretch.length();
  }

  void add_space(const SpaceId& id, bool with_blobs) {
    const SpacePtr space = store_.space(id);
    if (!space) return;
    add_roster(*space);
    std::vector<Part> parts;
    for (const Log& log : logs_of(store_, space))
      parts.emplace_back([this, name = log.id.name()] { add_log(name); });
    for (const Blob& blob : with_blobs ? blobs_of(store_, *space) : std::vector<Blob>())
      parts.emplace_back([this, name = blob.id] { add_blob(name, 0); });
    do_next(parts);
  }

  // Again whenever it has grown, since what follows may rest on the new records.
  void add_roster(const Space& space) {
    if (!space.roster || contents_.only_work) return;
    const std::span<const RecordPtr> records = space.roster->records();
    if (std::exchange(records_written_[space.id], records.size()) == records.size()) return;
    add_records(space.id, records);
    homes_.merge(space.roster->carried_homes());
  }

  void add_records(const SpaceId& group, std::span<const RecordPtr> records) {
    while (!records.empty()) {
      pb::BundleEntry entry;
      records = records.subspan(fill_page(group, records, *entry.mutable_records()));
      add(entry);
    }
  }

  void add_log(const LogName& name) {
    const std::optional<Log> log = find_log(store_, name);
    if (!log) return;
    add_roster(*log->space);
    for (const Stretch& stretch : plan_runs(store_, *log, {}).runs) add_run(*log, stretch);
    const Tally found = tally(store_, *log);
    changes_ += found.changes + (log->space->carries(log->id.author) ? found.waiting_changes : 0);
  }

  void add_run(const Log& log, const Stretch& stretch) {
    pb::BundleEntry entry;
    read_run(store_, log, stretch, *entry.mutable_run());
    add(entry);
  }

  // From the chunk `first` on. Of a damaged one, the part that is sound.
  void add_blob(const BlobId& id, std::uint32_t first) {
    const std::optional<Blob> blob = find_blob(store_, id);
    pb::BundleEntry entry;
    const auto manifest =
        blob && blob->offered() ? read_manifest(store_, *blob, entry.mutable_manifest()) : std::nullopt;
    if (!manifest) return;
    add_roster(*blob->space);
    if (first == 0) add(entry);
    for (std::uint32_t number = first; number < blob->chunks(); ++number) {
      if (number > first && step_bytes_ >= bundle_step_bytes)
        return do_next({[this, id, number] { add_blob(id, number); }});
      if (!read_chunk(store_, *blob, *manifest, number, *entry.mutable_chunk())) return;
      add(entry);
    }
  }

  void add_receipt() {
    const auto is_led_here = [&](const SpaceId& id) {
      return store_.stored_space(id)->roster->is_leader(store_.player());
    };
    if (std::ranges::none_of(groups_, is_led_here)) return;
    pb::BundleEntry entry;
    entry.mutable_receipt()->set_player(store_.player().copy());
    entry.mutable_receipt()->set_signature(store_.identity().key().sign(receipt_statement(seal_)));
    add(entry);
  }

  void add_end() {
    pb::BundleEntry entry;
    entry.set_end(seal_.copy());
    add(entry);
    out_.flush();
  }

  void add(const pb::BundleEntry& entry) {
    const Bytes encoded = entry.SerializeAsString();
    seal_ = seal_after(seal_, encoded);
    Bytes packed;
    pack(packed, encoded);
    out_ << packed;
    step_bytes_ += packed.size();
  }

  Replica& replica_;
  Store& store_;
  std::ostream& out_;
  BundleContents contents_;
  std::vector<SpaceId> groups_;  // As of this step.
  // Groups come first, because they tell the reader whose homes it carries.
  std::deque<Part> parts_{[this] { add_groups(); }, [this] { add_departures(); }, [this] { add_receipt(); },
                          [this] { add_homes(); }};
  std::set<SpaceId> homes_;
  std::map<SpaceId, std::size_t> records_written_;
  Hash seal_;
  std::uint64_t changes_ = 0;
  std::size_t step_bytes_ = 0;
};

BundleExport::BundleExport(Replica& replica, std::ostream& out, BundleContents contents)
    : inside_(std::make_unique<Inside>(replica, out, std::move(contents))) {}
BundleExport::~BundleExport() = default;

Result<std::optional<std::uint64_t>> BundleExport::step() {
  return inside_->step();
}

Result<std::uint64_t> export_bundle(Replica& replica, std::ostream& out, const BundleContents& contents) {
  return replica.read([&](Database&) -> Result<std::uint64_t> {
    for (BundleExport bundle(replica, out, contents);;) {
      MT_ASSIGN(const std::optional<std::uint64_t> changes, bundle.step());
      if (changes) return *changes;
    }
  });
}

Result<std::uint64_t> bundle_bytes(Replica& replica, const BundleContents& contents) {
  return replica.read([&](Database&) -> Result<std::uint64_t> {
    Store& store = replica.store();
    MT_ASSIGN(const std::vector<SpaceId> groups, chosen_groups(store, contents));
    std::uint64_t bytes = 0;
    std::set<SpaceId> homes;
    if (has_own_home(contents)) homes.insert(replica.home());
    for (const SpaceId& id : groups) {
      const SpacePtr group = store.stored_space(id);
      bytes += contents.only_work ? new_work_in(store, group, contents.no_work).bytes
                                  : bytes_held(store, id, true);
      if (!contents.only_work) homes.merge(group->roster->carried_homes());
    }
    for (const SpaceId& home : homes) bytes += bytes_held(store, home, has_own_home(contents));
    return bytes;
  });
}

}  // namespace mythtrail::sync
