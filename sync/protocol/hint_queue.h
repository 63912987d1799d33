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

  explicit HintQueue(Side side);

  void add(Hint hint) { hints_.push_back(std::move(hint)); }
  // Those that need confirmation stay, to ask for it.
  void drop_if(const std::function<bool(const HeadOffer&)>& peer_has);

  [[nodiscard]] bool is_due(Instant now) const;
  // If it is due: those that the peer has had time to get.
  std::vector<Hint> take_due(Instant now);

  // The oldest first.
  [[nodiscard]] const std::deque<Hint>& waiting() const { return hints_; }

 private:
  std::chrono::milliseconds grace_;
  std::deque<Hint> hints_;
};

}  // namespace mythtrail::sync
