#include "sync/protocol/byte_queue.h"

#include <utility>

#include "sync/limits.h"
#include "sync/log/chain.h"

namespace mythtrail::sync {

void ByteQueue::append(ByteView bytes) {
  drop_taken();
  bytes_ += bytes;
}

void ByteQueue::append_message(ByteView message) {
  drop_taken();
  pack(bytes_, message);
}

ByteView ByteQueue::take(std::size_t at_most) {
  const ByteView front = rest().substr(0, at_most);
  taken_ += front.size();
  return front;
}

bool ByteQueue::has_message(std::size_t limit) const {
  ByteView packed = rest();
  return claimed_length(packed) > limit || take_packed(packed);
}

Result<std::optional<ByteView>> ByteQueue::take_message(std::size_t limit) {
  ByteView packed = rest();
  if (claimed_length(packed) > limit) {
    return fail(ErrorCode::limit, "A message is longer than the limit of {} KiB, and was refused.",
                limit / limits::kib);
  }
  const auto message = take_packed(packed);
  taken_ = bytes_.size() - packed.size();
  return message;
}

void ByteQueue::trim() {
  if (size() > 0) return;
  Bytes().swap(bytes_);
  taken_ = 0;
}

void ByteQueue::drop_taken() {
  if (taken_ < size()) return;
  bytes_.erase(0, std::exchange(taken_, 0));
}

}  // namespace mythtrail::sync
