#include "sync/bundle.h"

#include <istream>
#include <ostream>

#include "proto/sync/bundle.pb.h"
#include "sync/limits.h"
#include "sync/protocol/byte_queue.h"
#include "sync/protocol/record_pages.h"
#include "sync/store/at_risk.h"
#include "sync/store/blobs.h"
#include "sync/store/counting.h"
#include "sync/store/groups.h"
#include "sync/store/run_intake.h"
#include "sync/store/run_output.h"
#include "sync/store/store.h"
#include "sync/store/waiting.h"

namespace mythtrail::sync {
namespace {

constexpr std::string_view bundle_mark = "Mythtrail bundle ";
// Version 2 has the entries of version 1. A reader of that would drop waiting and confidential work unseen.
constexpr std::string_view bundle_version = "2\n";
constexpr std::string_view first_bundle_version = "1\n";

// Signatures vouch for each entry. This notices one that is lost, or altered where it does not concern us.
Hash seal_after(const Hash& so_far, ByteView entry) {
  return hash_for("bundle", {so_far.view(), entry});
}

class BundleWriter {
 public:
  BundleWriter(Store& store, std::ostream& out) : store_(store), out_(out) {
    out_ << bundle_mark << bundle_version;
  }

  void add_space(const SpacePtr& space, bool with_blobs) {
    if (space->roster) add_records(space->id, space->roster->records());
    for (const Log& log : logs_of(store_, space)) add_log(log);
    for (const Blob& blob : with_blobs ? blobs_of(store_, *space) : std::vector<Blob>()) {
      if (blob.offered()) add_blob(blob);
    }
  }

  void add_records(const SpaceId& group, std::span<const RecordPtr> records) {
    while (!records.empty()) {
      pb::BundleEntry entry;
      records = records.subspan(fill_page(group, records, *entry.mutable_records()));
      add(entry);
    }
  }

  Result<std::uint64_t> finish() {
    pb::BundleEntry entry;
    entry.set_end(seal_.copy());
    add(entry);
    if (out_.flush()) return changes_;
    return fail(ErrorCode::io, "The bundle could not be written. Check that the disk has room.");
  }

 private:
  void add_log(const Log& log) {
    for (const Stretch& stretch : plan_runs(store_, log, {}).runs) {
      pb::BundleEntry entry;
      read_run(store_, log, stretch, *entry.mutable_run());
      add(entry);
    }
    const Tally found = tally(store_, log);
    changes_ += found.changes + (log.space->carries(log.id.author) ? found.waiting_changes : 0);
  }

  // Of a damaged one, the part that is sound.
  void add_blob(const Blob& blob) {
    pb::BundleEntry entry;
    const auto manifest = read_manifest(store_, blob, entry.mutable_manifest());
    if (!manifest) return;
    add(entry);
    for (std::uint32_t number = 0;
         number < blob.chunks() && read_chunk(store_, blob, *manifest, number, *entry.mutable_chunk());
         ++number) {
      add(entry);
    }
  }

  void add(const pb::BundleEntry& entry) {
    const Bytes encoded = entry.SerializeAsString();
    seal_ = seal_after(seal_, encoded);
    Bytes packed;
    pack(packed, encoded);
    out_ << packed;
  }

  Store& store_;
  std::ostream& out_;
  Hash seal_;
  std::uint64_t changes_ = 0;
};

class BundleReader {
 public:
  explicit BundleReader(std::istream& in) : in_(in) {}

  Result<> check_mark() {
    read_more();
    if (queue_.take(bundle_mark.size()) != bundle_mark) {
      return fail(ErrorCode::invalid, "That file is not a Mythtrail bundle.");
    }
    if (const auto version = queue_.take(bundle_version.size());
        version != bundle_version && version != first_bundle_version) {
      return fail(ErrorCode::too_new,
                  "That bundle was written by a newer version. Update Mythtrail to read it.");
    }
    return {};
  }

  // False after the last entry, if the bundle was whole.
  Result<bool> next(pb::BundleEntry& entry) {
    while (!queue_.has_message(limits::frame_bytes)) {
      if (!read_more())
        return fail(ErrorCode::damaged, "The bundle is cut short, and was refused. Copy it again.");
    }
    const auto encoded = queue_.take_message(limits::frame_bytes).value_or(std::nullopt);
    if (!encoded || !entry.ParseFromArray(encoded->data(), static_cast<int>(encoded->size())))
      return altered();
    if (!entry.has_end()) {
      seal_ = seal_after(seal_, *encoded);
      return true;
    }
    if (entry.end() != seal_.view() || queue_.size() > 0 || read_more()) return altered();
    return false;
  }

  static tl::unexpected<Error> altered() {
    return fail(ErrorCode::forged,
                "The bundle was altered or damaged after it was written, and was refused. Export it again.");
  }

 private:
  bool read_more() {
    Bytes block(limits::chunk_bytes, '\0');
    block.resize(in_.read(block.data(), static_cast<std::streamsize>(block.size())).gcount());
    queue_.append(block);
    return !block.empty();
  }

  std::istream& in_;
  ByteQueue queue_;
  Hash seal_;
};

class Importer {
 public:
  Importer(Store& store, const std::optional<InviteCode>& invite) : store_(store) {
    if (invite) invite_ = invite_key(*invite);
  }

  Result<> take(const pb::BundleEntry& entry) {
    if (entry.has_records()) return take_records(entry.records());
    if (entry.has_chunk()) return take_chunk(store_, entry.chunk());
    if (entry.has_manifest()) return take_blob(entry.manifest());
    return entry.has_run() ? take_changes(entry.run()) : Result<>();
  }

  Result<Imported> finish() {
    if (invite_ && !imported_.joined) {
      return fail(ErrorCode::not_found,
                  "No group in that bundle has that invite code. Check the code, or get a newer bundle.");
    }
    if (concerns_player_) return imported_;
    return fail(ErrorCode::refused,
                "That bundle holds none of your groups. To join one from it, give its invite code.");
  }

 private:
  Result<> take_blob(const pb::SignedManifest& manifest) {
    MT_ASSIGN(const BlobClaim blob, check_manifest(manifest));
    if (!keeps_blob(store_, blob)) return {};
    if (has_room_to_wait(store_, blob)) {
      take_manifest(store_, blob, manifest);
    } else {
      note_lack_of_room(blob.space);
    }
    return {};
  }

  Result<> take_changes(const pb::Run& run) {
    using Outcome = Intake::Outcome;
    MT_ASSIGN(const Intake intake, take_run(store_, run));
    if (intake.outcome == Outcome::no_room) {
      note_lack_of_room(intake.log.space);
    } else if (intake.outcome == Outcome::too_soon && !out_of_room_.contains(intake.log.space)) {
      return malformed(tr("a run without the changes before it"));
    }
    concerns_player_ = concerns_player_ || intake.outcome == Outcome::stored;
    imported_.changes += intake.new_changes;
    put_at_risk(store_, intake.log, intake.new_changes);
    return {};
  }

  void note_lack_of_room(const SpaceId& group) {
    if (out_of_room_.insert(group).second)
      imported_.problems.push_back(no_room_to_wait(*store_.space(group)));
  }

  Result<> take_records(const pb::Records& page) {
    MT_ASSIGN(const auto list, gatherer_.add(page));
    if (!list) return {};
    const bool is_departure = list->records.size() == 1 && list->records.front()->departure;
    if (is_departure && !store_.space(list->group)) return {};
    MT_ASSIGN(const Roster roster, roster_with(store_, list->group, list->records));
    const auto epoch = invite_ && !imported_.joined ? roster.epoch_to_join(invite_->id()) : unknown_invite();
    if (epoch) {
      MT_TRY(join_group(store_, roster, *invite_));
      imported_.joined = list->group;
    } else if (epoch.error().code != ErrorCode::not_found) {
      return fail(epoch.error());
    } else if (store_.space(list->group) || belongs_here(store_, roster)) {
      store_roster(store_, roster);
    } else {
      return {};
    }
    concerns_player_ = true;
    return {};
  }

  Store& store_;
  std::optional<SigningKey> invite_;
  RecordGatherer gatherer_;
  Imported imported_;
  std::set<SpaceId> out_of_room_;
  bool concerns_player_ = false;
};

}  // namespace

Result<std::uint64_t> export_bundle(Replica& replica, std::ostream& out) {
  return replica.read([&](Database&) {
    Store& store = replica.store();
    BundleWriter writer(store, out);
    std::set<SpaceId> homes{replica.home()};
    // Groups come first, because they tell the reader whose homes it carries.
    for (const SpaceId& id : store.group_ids()) {
      const SpacePtr group = store.space(id);
      writer.add_space(group, true);
      homes.merge(group->roster->carried_homes());
    }
    for (const RecordPtr& departure : departures_of(store))
      writer.add_records(departure->group, {&departure, 1});
    for (const SpaceId& id : homes) {
      if (const SpacePtr home = store.space(id)) writer.add_space(home, id == replica.home());
    }
    return writer.finish();
  });
}

Result<Imported> import_bundle(Replica& replica, std::istream& in, const std::optional<InviteCode>& invite) {
  BundleReader reader(in);
  MT_TRY(reader.check_mark());
  return replica.write([&](Transaction&) -> Result<Imported> {
    Importer importer(replica.store(), invite);
    for (pb::BundleEntry entry;;) {
      MT_ASSIGN(const bool has_entry, reader.next(entry));
      if (!has_entry) return importer.finish();
      if (const Result<> taken = importer.take(entry); !taken) {
        const ErrorCode code = taken.error().code;
        return code == ErrorCode::forged || code == ErrorCode::invalid ? BundleReader::altered()
                                                                       : fail(taken.error());
      }
      if (!entry.has_records()) MT_TRY(replica.store().check_room(0));
    }
  });
}

}  // namespace mythtrail::sync
