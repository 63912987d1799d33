#include "sync/protocol/hint_queue.h"

namespace mythtrail::sync {
namespace {

// Enough for a change to cross the tree, though a packet or two be lost. The listener's outlasts the dialer's
// gathering, so that of two sides with the same news only one speaks.
constexpr std::chrono::milliseconds dialers_grace{350};
constexpr std::chrono::milliseconds listeners_grace{800};
constexpr std::chrono::milliseconds hint_gathering{350};

}  // namespace

HintQueue::HintQueue(Side side) : grace_(side == Side::dialer ? dialers_grace : listeners_grace) {}

void HintQueue::drop_if(const std::function<bool(const HeadOffer&)>& peer_has) {
  for (Hint& hint : hints_) hint.peer_has_it = hint.peer_has_it || peer_has(hint.head);
  std::erase_if(hints_, [](const Hint& hint) { return hint.peer_has_it && !hint.needs_confirmation; });
}

bool HintQueue::is_due(Instant now) const {
  return hints_.size() >= most_at_once ||
         (!hints_.empty() && now - hints_.front().queued >= grace_ + hint_gathering);
}

std::vector<Hint> HintQueue::take_due(Instant now) {
  std::vector<Hint> due;
  if (!is_due(now)) return due;
  const bool is_full = hints_.size() >= most_at_once;
  while (!hints_.empty() && due.size() < most_at_once && (is_full || now - hints_.front().queued >= grace_)) {
    due.push_back(std::move(hints_.front()));
    hints_.pop_front();
  }
  return due;
}

}  // namespace mythtrail::sync
