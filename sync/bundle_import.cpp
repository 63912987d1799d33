#include <istream>

#include "proto/sync/bundle.pb.h"
#include "sync/bundle.h"
#include "sync/limits.h"
#include "sync/protocol/bundle_format.h"
#include "sync/protocol/bundle_receipt.h"
#include "sync/protocol/byte_queue.h"
#include "sync/protocol/new_work.h"
#include "sync/protocol/record_pages.h"
#include "sync/store/at_risk.h"
#include "sync/store/blobs.h"
#include "sync/store/groups.h"
#include "sync/store/run_intake.h"
#include "sync/store/store.h"
#include "sync/store/waiting.h"

namespace mythtrail::sync {
namespace {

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
      seal_before_ = std::exchange(seal_, seal_after(seal_, *encoded));
      return true;
    }
    if (entry.end() != seal_.view() || queue_.size() > 0 || read_more()) return altered();
    return false;
  }

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  // Over all before the latest entry.
  [[nodiscard]] const Hash& seal_before() const { return seal_before_; }

  static tl::unexpected<Error> altered() {
    return fail(ErrorCode::forged,
                "The bundle was altered or damaged after it was written, and was refused. Export it again.");
  }

 private:
  bool read_more() {
    Bytes block(limits::chunk_bytes, '\0');
    block.resize(in_.read(block.data(), static_cast<std::streamsize>(block.size())).gcount());
    queue_.append(block);
    bytes_read_ += block.size();
    return !block.empty();
  }

  std::istream& in_;
  ByteQueue queue_;
  Hash seal_;
  Hash seal_before_;
  std::uint64_t bytes_read_ = 0;
};

class Importer {
 public:
  Importer(Store& store, const std::optional<InviteCode>& invite) : store_(store) {
    if (invite) invite_ = invite_key(*invite);
  }

  [[nodiscard]] std::optional<Imported> stored() const {
    return concerns_player_ ? std::optional(imported_) : std::nullopt;
  }

  // Stores a step's worth, in the transaction that is open.
  Result<std::optional<Imported>> step(BundleReader& reader) {
    pb::BundleEntry entry;
    for (const std::uint64_t end = reader.bytes_read() + bundle_step_bytes; reader.bytes_read() < end;) {
      MT_ASSIGN(const bool has_entry, reader.next(entry));
      if (!has_entry) return finish();
      if (const Result<> taken = take(entry, reader.seal_before()); !taken) {
        const ErrorCode code = taken.error().code;
        return code == ErrorCode::forged || code == ErrorCode::invalid ? BundleReader::altered()
                                                                       : fail(taken.error());
      }
      const std::size_t margin = entry.has_chunk() ? limits::disk_left_to_changes : 0;
      if (!entry.has_records() && !entry.has_basis()) MT_TRY(store_.check_room(0, margin));
    }
    return std::nullopt;
  }

 private:
  Result<> take(const pb::BundleEntry& entry, const Hash& seal_before) {
    if (entry.has_basis()) return take_basis(entry.basis());
    if (entry.has_records()) return take_records(entry.records());
    if (entry.has_manifest()) return take_blob(entry.manifest());
    if (entry.has_run()) return take_changes(entry.run());
    if (entry.has_chunk()) {
      MT_TRY(take_chunk(store_, entry.chunk()));
      receipt_.add(entry.chunk());
    }
    if (entry.has_receipt()) receipt_.note_copies(store_, entry.receipt(), seal_before);
    return {};
  }

  Result<Imported> finish() {
    if (invite_ && !imported_.joined && !only_work_.empty()) {
      return fail(
          ErrorCode::not_found,
          "That bundle holds only new work, so nobody can join from it. Ask for a bundle of the whole "
          "group.");
    }
    if (invite_ && !imported_.joined) {
      return fail(ErrorCode::not_found,
                  "No group in that bundle has that invite code. Check the code, or get a newer bundle.");
    }
    if (concerns_player_) return imported_;
    if (!only_work_.empty()) return fail(work_without_its_group());
    return fail(ErrorCode::refused,
                "That bundle holds none of your groups. To join one from it, give its invite code.");
  }

  Result<> take_basis(const pb::Basis& basis) {
    const auto id = SpaceId::from(basis.group());
    if (!id) return BundleReader::altered();
    only_work_.insert(*id);
    const SpacePtr group = store_.space(*id);
    if (!group) return {};
    if (!group->roster) return BundleReader::altered();
    concerns_player_ = true;
    MT_ASSIGN(const bool is_here, has_basis(store_, *group, basis));
    if (!is_here) note_gap(*group);
    return {};
  }

  Result<> take_blob(const pb::SignedManifest& manifest) {
    MT_ASSIGN(const BlobClaim blob, check_manifest(manifest));
    if (!can_take_work(blob.space, blob.author) || !keeps_blob(store_, blob)) return {};
    if (has_room_to_wait(store_, blob)) {
      take_manifest(store_, blob, manifest);
      receipt_.add(blob);
    } else {
      note_lack_of_room(blob.space);
    }
    return {};
  }

  Result<> take_changes(const pb::Run& run) {
    using Outcome = Intake::Outcome;
    MT_ASSIGN(const LogId log, decode(run.log()));
    if (!can_take_work(log.space, log.author)) return {};
    const Result<Intake> intake = take_run(store_, run);
    // A run without a signature rests on the record that vouches for it.
    const bool is_too_soon = intake ? intake->outcome == Outcome::too_soon
                                    : intake.error().code == ErrorCode::forged && run.signature().empty();
    if (is_too_soon && out_of_room_.contains(log.space) && intake) return {};
    if (is_too_soon && only_work_.contains(log.space)) {
      note_gap(*store_.space(log.space));
      return {};
    }
    if (!intake) return fail(intake.error());
    if (is_too_soon) return malformed(tr("a run without the changes before it"));
    if (intake->outcome == Outcome::no_room) note_lack_of_room(log.space);
    if (intake->outcome != Outcome::stored) return {};
    concerns_player_ = true;
    imported_.changes += intake->new_changes;
    put_at_risk(store_, log, intake->new_changes);
    receipt_.add(run, *intake);
    return {};
  }

  // If not, the report says why. The rest of a bundle comes with all that it needs.
  bool can_take_work(const SpaceId& space, const PlayerId& author) {
    if (!only_work_.contains(space)) return true;
    const SpacePtr group = store_.space(space);
    if (!group) {
      if (std::ranges::count(imported_.problems, work_without_its_group()) == 0)
        imported_.problems.push_back(work_without_its_group());
      return false;
    }
    if (group->standing(author) != Standing::stranger) return true;
    note_gap(*group);
    return false;
  }

  static Error work_without_its_group() {
    return {ErrorCode::refused,
            tr("The bundle holds only the new work of a group that is not on this device, so that work was "
               "left out. If the group is yours, sync with a member first, or ask for a bundle of the whole "
               "group.")};
  }

  void note_gap(const Space& group) {
    if (!with_gaps_.insert(group.id).second) return;
    imported_.gaps.push_back(
        {ErrorCode::not_found,
         tr("Some work in {} is still missing here. The bundle holds only what is new, and this device lacks "
            "what came before. Ask for a bundle of the whole group, or sync with a leader and load this one "
            "again.",
            group.described())});
  }

  // Without those that build on one which is not here.
  void keep_what_fits(const Space& group, std::vector<RecordPtr>& records) {
    std::set<RecordId> kept;
    const auto is_here = [&](const RecordId& id) { return group.roster->has(id) || kept.contains(id); };
    for (RecordPtr& record : std::exchange(records, {})) {
      if (std::ranges::all_of(record->parents, is_here)) {
        kept.insert(record->id);
        records.push_back(std::move(record));
      } else {
        note_gap(group);
      }
    }
  }

  void note_lack_of_room(const SpaceId& group) {
    if (out_of_room_.insert(group).second)
      imported_.problems.push_back(no_room_to_wait(*store_.space(group)));
  }

  Result<> take_records(const pb::Records& page) {
    MT_ASSIGN(auto list, gatherer_.add(page));
    if (!list) return {};
    const bool is_departure = list->records.size() == 1 && list->records.front()->departure;
    const bool is_only_work = only_work_.contains(list->group);
    const SpacePtr held = store_.space(list->group);
    if ((is_departure || is_only_work) && !held) return {};
    if (is_only_work && held->roster) keep_what_fits(*held, list->records);
    MT_ASSIGN(const Roster roster, roster_with(store_, list->group, list->records));
    const auto epoch = invite_ && !imported_.joined ? roster.epoch_to_join(invite_->id()) : unknown_invite();
    if (epoch) {
      MT_TRY(join_group(store_, roster, *invite_));
      imported_.joined = list->group;
    } else if (epoch.error().code != ErrorCode::not_found) {
      return fail(epoch.error());
    } else if (held || belongs_here(store_, roster)) {
      store_roster(store_, roster);
    } else {
      return {};
    }
    concerns_player_ = true;
    receipt_.add(list->records);
    return {};
  }

  Store& store_;
  std::optional<SigningKey> invite_;
  RecordGatherer gatherer_;
  Imported imported_;
  BundleReceipt receipt_;
  std::set<SpaceId> only_work_;
  std::set<SpaceId> with_gaps_;
  std::set<SpaceId> out_of_room_;
  bool concerns_player_ = false;
};

}  // namespace

Result<Imported> import_bundle(Replica& replica, std::istream& in, const std::optional<InviteCode>& invite) {
  BundleReader reader(in);
  MT_TRY(reader.check_mark());
  return replica.write([&](Transaction&) -> Result<Imported> {
    for (Importer importer(replica.store(), invite);;) {
      MT_ASSIGN(std::optional<Imported> imported, importer.step(reader));
      if (imported) return std::move(*imported);
    }
  });
}

class BundleImport::Inside {
 public:
  Inside(Replica& replica, std::istream& in, const std::optional<InviteCode>& invite)
      : replica_(replica), in_(in), importer_(replica.store(), invite) {}

  Result<std::optional<Imported>> step() {
    if (!reader_) MT_TRY(reader_.emplace(in_).check_mark());
    if (is_whole_) return store_more();
    MT_TRY(check_more());
    return std::nullopt;
  }

  [[nodiscard]] const std::optional<Imported>& kept() const { return kept_; }

 private:
  Result<std::optional<Imported>> store_more() {
    auto imported = replica_.write([&](Transaction&) { return importer_.step(*reader_); });
    if (!imported && kept_ && imported.error().code == ErrorCode::disk_full) {
      return fail(
          ErrorCode::disk_full,
          "The disk is full, so only a part of the bundle was taken in. Free some space, and load it again.");
    }
    if (!imported && kept_ && imported.error().code == ErrorCode::forged) {
      return fail(ErrorCode::forged,
                  "Only a part of the bundle was taken in, because the rest was altered. Export it again.");
    }
    if (imported) kept_ = importer_.stored();
    return imported;
  }

  Result<> check_more() {
    // Hashing is several times as quick as storing.
    const std::uint64_t end = reader_->bytes_read() + 4 * bundle_step_bytes;
    for (pb::BundleEntry entry; reader_->bytes_read() < end;) {
      MT_ASSIGN(const bool has_entry, reader_->next(entry));
      if (has_entry) continue;
      is_whole_ = true;
      reader_.reset();
      in_.clear();
      if (in_.seekg(0)) return {};
      return fail(ErrorCode::io, "The bundle cannot be read twice. Save it as a file first.");
    }
    return {};
  }

  Replica& replica_;
  std::istream& in_;
  std::optional<BundleReader> reader_;
  bool is_whole_ = false;
  std::optional<Imported> kept_;
  Importer importer_;
};

BundleImport::BundleImport(Replica& replica, std::istream& in, const std::optional<InviteCode>& invite)
    : inside_(std::make_unique<Inside>(replica, in, invite)) {}
BundleImport::~BundleImport() = default;

Result<std::optional<Imported>> BundleImport::step() {
  return inside_->step();
}

std::optional<Imported> BundleImport::kept() const {
  return inside_->kept();
}

}  // namespace mythtrail::sync
