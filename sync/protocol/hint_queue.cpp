#include "sync/protocol/hint_queue.h"

namespace mythtrail::sync {

void HintQueue::drop_if(const std::function<bool(const HeadOffer&)>& peer_has) {
  for (Hint& hint : hints_) hint.peer_has_it = hint.peer_has_it || peer_has(hint.head);
  std::erase_if(hints_, [](const Hint& hint) { return hint.peer_has_it && !hint.needs_confirmation; });
}

bool HintQueue::is_due(Instant now) const {
  return hints_.size() >= most_at_once || (!hints_.empty() && now - hints_.front().queued >= wait_);
}

std::vector<Hint> HintQueue::take_due(Instant now) {
  std::vector<Hint> due;
  if (!is_due(now)) return due;
  const bool is_full = hints_.size() >= most_at_once;
  while (!hints_.empty() && due.size() < most_at_once &&
         (is_full || now - hints_.front().queued >= wait_ / 2)) {
    due.push_back(std::move(hints_.front()));
    hints_.pop_front();
  }
  return due;
}

}  // namespace mythtrail::sync
