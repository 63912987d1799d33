#include "sync/protocol/credit.h"

#include <algorithm>
#include <utility>

namespace mythtrail::sync {

bool CreditWindow::renew(std::uint64_t bytes_taken, const Load& load) {
  const auto taken = static_cast<std::size_t>(bytes_taken - std::exchange(taken_, bytes_taken));
  // Threefold in a round trip is faster than a transport's window grows, so it is never the credit that
  // waits.
  window_ = load.has_backlog ? window_ - std::min(window_, taken / 2) : window_ + 2 * taken;
  const std::size_t most = load.expects_bulk ? load.share : std::min(load.share, limits::credit_bytes);
  window_ = std::min(std::max(window_, limits::credit_bytes), most);

  const std::uint64_t limit = bytes_taken + window_;
  const bool is_worth_telling = limit >= limit_ + window_ / 8 || limit + limits::credit_bytes < limit_;
  if (is_worth_telling) limit_ = limit;
  return is_worth_telling;
}

void SendQueueBudget::begin_turn(std::size_t unsent_bytes, std::size_t most) {
  if (!has_room(unsent_)) {
    const std::size_t gone = unsent_ - std::min(unsent_, unsent_bytes);
    budget_ = unsent_bytes == 0 ? 2 * budget_ : std::max(budget_ / 2, gone);
  }
  budget_ = std::clamp(budget_, limits::least_queued_bytes, most);
}

}  // namespace mythtrail::sync
