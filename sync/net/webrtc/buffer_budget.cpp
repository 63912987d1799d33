#include "sync/net/webrtc/buffer_budget.h"

#include <algorithm>

namespace mythtrail::sync {

BufferBudget::Buffer::~Buffer() {
  budget_.free_bytes_ += reserved_ - least_bytes;
  if (is_busy_) --budget_.busy_buffers_;
}

void BufferBudget::Buffer::resize(std::size_t wanted_bytes, std::size_t held_bytes) {
  const std::size_t wanted = std::clamp(wanted_bytes, least_bytes, most_bytes);
  if (is_busy_) --budget_.busy_buffers_;
  is_busy_ = wanted > least_bytes;
  if (is_busy_) ++budget_.busy_buffers_;

  const std::size_t equal_part = least_bytes + shared_bytes / std::max<std::size_t>(budget_.busy_buffers_, 1);
  const std::size_t available = reserved_ + budget_.free_bytes_;
  limit_ = std::min({wanted, equal_part, available});
  reserved_ = std::max(limit_, std::min(reserved_, held_bytes));
  budget_.free_bytes_ = available - reserved_;
}

}  // namespace mythtrail::sync
