// Who belongs to a group, as a function of the set of its records.
#pragma once

#include <set>
#include <span>

#include "sync/group.h"
#include "sync/space/leadership.h"
#include "sync/space/withdrawals.h"

namespace mythtrail::sync {

// What removals and admissions say counts of a non-member's work.
struct Vouched {
  LogPoints heads;
  std::set<BlobId> blobs;

  bool operator==(const Vouched&) const = default;
};

// A value: equal sets of records give equal answers, in whatever order they came.
class Roster {
 public:
  // From records that were admitted before, in the order in which they were.
  static Roster restore(std::vector<RecordPtr> records);

  // This roster and those of `records` that are new to it, whose signatures are checked. An epoch comes
  // before the records that name it, or the answer is not_found. An empty roster takes a founding first. It
  // passes over a departure, withdrawal or claim whose author has not joined, or that is past its limit.
  [[nodiscard]] Result<Roster> with(std::span<const RecordPtr> records) const;

  // The same for a record that was just made for this roster.
  [[nodiscard]] Roster with_own(const RecordPtr& record) const;

  [[nodiscard]] const std::vector<RecordPtr>& records() const { return records_; }
  [[nodiscard]] const Record& record(const RecordId& id) const { return *records_[places_.at(id)]; }
  [[nodiscard]] bool has(const RecordId& id) const { return places_.contains(id); }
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

  // Whether all of their work is stored and passed on. A non-member's waits, unless the owner rejected it.
  [[nodiscard]] bool carries(const PlayerId& player) const;
  // Whether a removal shuts them out, and not just a rejection.
  [[nodiscard]] bool was_removed(const PlayerId& player) const;
  // How many joins, admissions and removals they have. A rejection holds until there is one more.
  [[nodiscard]] std::uint32_t entries(const PlayerId& player) const;
  [[nodiscard]] const std::map<PlayerId, std::uint32_t>& departures() const { return departures_; }

  [[nodiscard]] const Leadership& leadership() const { return leadership_; }
  // The owner, and the members whom the owner has appointed.
  [[nodiscard]] bool is_leader(const PlayerId& player) const;
  [[nodiscard]] std::vector<PlayerId> leaders() const;
  // What members seal confidential changes to, joined. Until the first appointment it is the founding's box
  // key.
  [[nodiscard]] Bytes leaders_keys() const;

  [[nodiscard]] const Withdrawals& withdrawals() const { return withdrawals_; }
  [[nodiscard]] bool is_withdrawn(const PlayerId& author, const BlobId& blob) const;

  // Whether they signed their own way in. Anyone can list a player in a group of their own making.
  [[nodiscard]] bool has_consent_of(const PlayerId& player) const;

  // The homes of the members who did.
  [[nodiscard]] std::set<SpaceId> carried_homes() const;

  [[nodiscard]] const Vouched& vouched(const PlayerId& player) const;

  [[nodiscard]] Result<> check_room_for_member() const;

  // The epoch that a holder of this invite key may join now, or why there is none.
  [[nodiscard]] Result<RecordId> epoch_to_join(const PlayerId& invite_key) const;

 private:
  [[nodiscard]] Result<> check(const Record& record) const;
  [[nodiscard]] bool passes_over(const Record& record) const;
  [[nodiscard]] bool is_rejected(const PlayerId& player) const;
  void add(RecordPtr record);
  void vouch_for(const Work& work);
  void settle();
  [[nodiscard]] bool descends(const RecordId& epoch, const RecordId& ancestor) const;

  std::vector<RecordPtr> records_;
  std::map<RecordId, std::size_t> places_;
  std::multimap<PlayerId, RecordId> joins_;       // The epoch that each entered.
  std::multimap<PlayerId, RecordId> admissions_;  // The same.
  std::multimap<PlayerId, RecordId> removals_;    // The epoch that each started.
  std::map<PlayerId, std::uint32_t> rejections_;  // The most entries that one names.
  std::map<PlayerId, std::uint32_t> departures_;
  std::size_t comings_and_goings_ = 0;
  std::map<PlayerId, Vouched> vouched_;
  Leadership leadership_;
  Withdrawals withdrawals_;
  std::size_t withdrawal_bytes_ = 0;
  std::vector<RecordId> current_epochs_;
  bool closed_ = false;

  // Worked out by settle().
  std::map<PlayerId, Standing> standings_;
  Hash digest_;
};

// The error for an invite code that fits no group.
tl::unexpected<Error> unknown_invite();

}  // namespace mythtrail::sync
