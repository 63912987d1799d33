// Asks one peer for what it has announced, and stores what it sends.
#pragma once

#include "sync/protocol/conversation.h"
#include "sync/protocol/offers.h"
#include "sync/protocol/reservations.h"
#include "sync/store/run_intake.h"

namespace mythtrail::sync {

class Fetcher {
 public:
  Fetcher(Conversation& talk, Reservations& reservations) : talk_(talk), reservations_(reservations) {}
  Fetcher(const Fetcher&) = delete;
  Fetcher& operator=(const Fetcher&) = delete;
  ~Fetcher();

  Result<> take(const pb::News& news);
  Result<> take(const pb::Run& run, Instant now);
  Result<> take_push(const pb::Run& run);
  Result<> take(const pb::SignedManifest& manifest);
  Result<> take(const pb::Chunk& chunk, Instant now);
  Result<> take(const pb::Served& served);

  // Whether the peer itself has just told of this, or sent it. Holds until speak().
  [[nodiscard]] bool came_from_peer(const Offer& offer) const;

  void speak(Instant now);

  [[nodiscard]] bool is_idle() const { return waiting_.empty() && open_.empty(); }
  // All that is left is being fetched from other peers.
  [[nodiscard]] bool waits_for_others() const { return !waiting_.empty() && open_.empty(); }
  // Whether announcements were left out, once. Then it takes another comparison.
  bool take_overflow() { return std::exchange(overflowed_, false); }

  // Whether something announced did not come, once. It may have been announced just before a group changed,
  // so it takes another comparison to tell.
  bool take_second_chance();
  // The peer announced something that it then did not send, even after that.
  [[nodiscard]] bool was_let_down() const { return let_down_at_ == talk_.listings; }
  void forgive() { let_down_at_.reset(); }

  void count_what_is_to_come(Progress& progress) const;

 private:
  // What is wanted of one log or blob.
  struct Need {
    std::set<Offer> offers;
    std::uint64_t to_come = 0;  // Changes or bytes.
    bool thorough = false;
    std::uint64_t listings = 0;  // When it was asked for.
    bool abandoned = false;      // The rest of the answer is dropped.
  };
  // Logs sort before blobs, whose names are longer.
  struct LogsFirst {
    using is_transparent = void;
    bool operator()(ByteView a, ByteView b) const { return std::pair(a.size(), a) < std::pair(b.size(), b); }
  };
  using Needs = std::map<Bytes, Need, LogsFirst>;

  void note(const Offer& offer);
  // How many changes or bytes fetching it would bring, if anything.
  std::optional<std::uint64_t> lacking(const Offer& offer);
  void ask(const Bytes& name, Need need);
  Result<Need*> open_need(ByteView name);
  void count_arrival(ByteView name, Need& need, std::uint64_t amount, Instant now);

  // Empty if the run was dropped.
  Result<std::optional<Intake>> store_run(const pb::Run& run, const LogId& log, ByteView want);

  Conversation& talk_;
  Reservations& reservations_;
  std::set<Offer> heard_;  // Since speak().
  std::set<Offer> just_stored_;
  Needs waiting_;
  std::size_t waiting_offers_ = 0;
  Needs open_;
  bool overflowed_ = false;
  // Each is a count of listings, and void once there is another.
  std::optional<std::uint64_t> missed_at_;
  std::optional<std::uint64_t> second_chance_at_;
  std::optional<std::uint64_t> let_down_at_;
};

}  // namespace mythtrail::sync
