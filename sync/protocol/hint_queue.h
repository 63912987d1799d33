// New heads that a peer is probably getting from someone else. They wait a moment, so that it has them by the
// time it is told, and so that one packet tells of many.
#pragma once

#include <deque>

#include "sync/protocol/offers.h"

namespace mythtrail::sync {

struct Hint {
  SpacePtr space;
  HeadOffer head;
  Revision revision = 0;
  bool is_own = false;
  bool needs_confirmation = false;
  bool peer_has_it = false;
  Instant queued;
};

class HintQueue {
 public:
  static constexpr std::size_t most_at_once = 512;

  // The listener waits twice as long, so that of two sides with the same news only one speaks.
  explicit HintQueue(Side side) : wait_(side == Side::dialer ? dialers_wait : 2 * dialers_wait) {}

  void add(Hint hint) { hints_.push_back(std::move(hint)); }
  // Those that need confirmation stay, to ask for it.
  void drop_if(const std::function<bool(const HeadOffer&)>& peer_has);

  [[nodiscard]] bool is_due(Instant now) const;
  // If it is due: those that have had at least half of their wait.
  std::vector<Hint> take_due(Instant now);

  // The oldest first.
  [[nodiscard]] const std::deque<Hint>& waiting() const { return hints_; }

 private:
  static constexpr std::chrono::milliseconds dialers_wait{400};

  std::chrono::milliseconds wait_;
  std::deque<Hint> hints_;
};

}  // namespace mythtrail::sync
