// One link of a swarm's chain. It fetches the blobs that its source has announced from a helper, to whom the
// source has referred it, and passes them on to its own callers as they grow.
//
// The source stays connected, and has the blobs back whenever there is no helper or a slow one. So a helper
// that is out of reach, leaves, stalls or lies costs one trial at most.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "sync/protocol/connections.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sync {

class Exchange;

struct Referral {
  PlayerId player;
  std::string address;  // On the source's word alone.
};

// Null unless that connection is between its handshake and its end.
[[nodiscard]] Exchange* exchange_of(const Connections& connections, ConnectionId id);

class Follower {
 public:
  static constexpr std::size_t most_passed_over = 3;

  Follower(Connections& connections, ConnectionId source) : connections_(connections), source_(source) {}

  void work(Instant now);
  // Whether the node should take another turn at once.
  [[nodiscard]] bool has_work() const;

  // Whom to dial, once. If that is done, tell follow() before the next work().
  std::optional<Referral> take_referral() { return std::exchange(to_dial_, std::nullopt); }
  void follow(ConnectionId helper) { helper_ = helper; }
  [[nodiscard]] std::optional<ConnectionId> helper() const { return helper_; }

  // Whether the source may be sending others here.
  [[nodiscard]] bool expects_calls() const;
  // All connections that are open, but those two.
  [[nodiscard]] std::vector<ConnectionId> callers() const;

 private:
  enum class State : std::uint8_t {
    alone,      // The source has the blobs.
    seeking,    // It still has, while it is asked for a helper
    dialling,   // and while that one is dialled.
    following,  // The helper has them.
  };
  // A stretch of time over which the pace is measured.
  struct Trial {
    Instant began;
    Instant ends;
    std::uint64_t stored_before = 0;
  };

  void work_alone(Exchange& source, Instant now);
  void await_referral(Exchange& source, Instant now);
  void await_helper(Exchange& source, Instant now);
  void tend_helper(Exchange& source, Instant now);
  void drop_helper(Exchange* source, Instant now);
  void hold_back(Exchange& source, Instant now);

  void enter(State state, Instant now);
  [[nodiscard]] std::uint64_t bytes_stored() const;
  // In bytes a second, if the trial is over. Then the next begins.
  std::optional<double> end_trial(Instant now);

  Connections& connections_;
  ConnectionId source_;
  State state_ = State::alone;
  Trial trial_;
  bool has_heard_of_more_ = false;    // Than work, from the source.
  bool has_missed_a_helper_ = false;  // One did not answer, so no other is waited for.
  bool has_work_ = false;

  std::optional<Referral> to_dial_;
  std::optional<ConnectionId> helper_;
  std::set<PlayerId> tried_;
  bool has_sought_ = false;
  bool may_seek_ = true;
};

}  // namespace mythtrail::sync
