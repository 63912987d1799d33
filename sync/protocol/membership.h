// The first part of an exchange: finding the groups that both sides hold, and levelling their records. Each
// side lists its groups whenever they change, and asks for records wherever the lists disagree. The scope
// follows.
#pragma once

#include <deque>

#include "sync/protocol/conversation.h"
#include "sync/protocol/record_pages.h"

namespace mythtrail::sync {

class Membership {
 public:
  // With an invite, nothing else is said until the player has joined its group.
  Membership(Conversation& talk, const std::optional<SigningKey>& invite) : talk_(talk), invite_(invite) {}

  // Offers the group of the invite key that the peer proved. The error is for the peer.
  Result<> invite(const PlayerId& invite_key);

  Result<> take(const pb::Groups& groups);
  Result<> take(const pb::Inventory& inventory);
  Result<> take(const pb::Records& page);

  // A group's records changed here, or it was deleted (null).
  void notice(const SpacePtr& group);
  // Something was stored in this space, which may be a reason to introduce it.
  void notice_work_in(const Space& space);
  // Introduces again what the peer refused.
  void retry();

  void speak();

  // Nothing is asked or owed, so the scope is as good as it will get.
  [[nodiscard]] bool is_idle() const;
  // The peer was in a shared group, and is no longer.
  [[nodiscard]] bool has_lost_peer() const { return lost_peer_; }
  // Why this player gets nothing of groups that both hold.
  [[nodiscard]] const std::vector<Error>& exclusions() const { return exclusions_; }
  [[nodiscard]] std::size_t gathered_bytes() const { return gatherer_.bytes(); }

 private:
  struct Listing {
    std::map<std::uint64_t, std::uint64_t> digests;  // By tag.
    std::set<std::uint64_t> deleted;
  };
  struct Parcel {
    SpaceId group;
    pb::Records::Purpose purpose;
    std::vector<RecordPtr> records;
    std::size_t sent = 0;
  };

  Result<> join(const RecordList& list);
  Result<> merge(RecordList list);
  [[nodiscard]] bool adopts(const Roster& roster);

  std::vector<SpacePtr> groups_to_list();
  void send_listing(const std::vector<SpacePtr>& groups);
  void compare_listings(const std::vector<SpacePtr>& groups);
  [[nodiscard]] bool should_introduce(const Space& group);
  void route(const SpacePtr& group, Routes& routes);
  void send_departures();
  void ask_for_records(const Space& group, std::uint64_t their_digest);
  void answer(const SpaceId& id, const std::set<std::uint64_t>& had);
  void send_parcels();
  [[nodiscard]] std::uint64_t tag(const SpaceId& group, bool ours) const;

  Conversation& talk_;
  std::optional<SigningKey> invite_;
  bool stale_ = true;
  std::optional<Bytes> our_listing_;
  std::optional<Listing> their_listing_;
  std::set<SpaceId> named_;  // What a relay lists beside the peer's own groups.

  std::map<SpaceId, Hash> introduced_;                           // With the digest at that time.
  std::map<SpaceId, std::pair<Revision, std::uint64_t>> asked_;  // With our revision and their digest.
  std::set<SpaceId> awaited_;                                    // Asked, and not yet answered.
  std::map<SpaceId, std::set<std::uint64_t>> inventories_;       // To answer.
  std::set<SpaceId> owed_;                                       // Until the answer's last page is sent.
  std::map<RecordId, std::uint64_t> departures_sent_;            // With their digest at that time.
  std::deque<Parcel> parcels_;
  RecordGatherer gatherer_;

  bool lost_peer_ = false;
  std::vector<Error> exclusions_;
};

}  // namespace mythtrail::sync
