// Who belongs to a group, as a function of the set of its records.
#pragma once

#include <set>
#include <span>

#include "sync/group.h"
#include "sync/space/record.h"

namespace mythtrail::sync {

// What removals say still counts of one player's work.
struct Vouched {
  std::map<WriterId, std::set<Point>> heads;
  std::set<BlobId> blobs;

  bool operator==(const Vouched&) const = default;
};

// A value: equal sets of records give equal answers, in whatever order they came.
class Roster {
 public:
  // From records that were admitted before, in the order in which they were.
  static Roster restore(std::vector<RecordPtr> records);

  // This roster and those of `records` that are new to it, whose signatures are checked. An epoch comes
  // before the records that name it, or the answer is not_found. An empty roster takes a founding first.
  [[nodiscard]] Result<Roster> with(std::span<const RecordPtr> records) const;

  [[nodiscard]] const std::vector<RecordPtr>& records() const { return records_; }
  [[nodiscard]] const Record& record(const RecordId& id) const { return *records_[places_.at(id)]; }
  [[nodiscard]] const Record& founding() const { return *records_.front(); }
  [[nodiscard]] const PlayerId& owner() const { return founding().author; }
  [[nodiscard]] bool closed() const { return closed_; }
  [[nodiscard]] const Hash& digest() const { return digest_; }

  // The epochs that no other replaces, sorted. There are several until the owner has merged concurrent ones.
  [[nodiscard]] const std::vector<RecordId>& current_epochs() const { return current_epochs_; }

  [[nodiscard]] Standing standing(const PlayerId& player) const;
  [[nodiscard]] bool is_member(const PlayerId& player) const { return standing(player) == Standing::member; }
  [[nodiscard]] const std::map<PlayerId, Standing>& standings() const { return standings_; }
  [[nodiscard]] std::vector<PlayerId> members() const;

  // Whether they signed their own way in. Anyone can list a player in a group of their own making.
  [[nodiscard]] bool has_consent_of(const PlayerId& player) const;

  // The homes of the members who did.
  [[nodiscard]] std::set<SpaceId> carried_homes() const;

  [[nodiscard]] const Vouched& vouched(const PlayerId& player) const;

  // The epoch that a holder of this invite key may join now, or why there is none.
  [[nodiscard]] Result<RecordId> epoch_to_join(const PlayerId& invite_key) const;

 private:
  [[nodiscard]] Result<> check(const Record& record) const;
  void add(RecordPtr record);
  void settle();
  [[nodiscard]] bool descends(const RecordId& epoch, const RecordId& ancestor) const;

  std::vector<RecordPtr> records_;
  std::map<RecordId, std::size_t> places_;
  std::multimap<PlayerId, RecordId> joins_;     // The epoch that each entered.
  std::multimap<PlayerId, RecordId> removals_;  // The epoch that each started.
  std::map<PlayerId, Vouched> vouched_;
  std::vector<RecordId> current_epochs_;
  bool closed_ = false;

  // Worked out by settle().
  std::map<PlayerId, Standing> standings_;
  Hash digest_;
};

// The error for an invite code that fits no group.
tl::unexpected<Error> unknown_invite();

}  // namespace mythtrail::sync
