#include "sync/protocol/byte_queue.h"

#include <utility>

#include "sync/limits.h"
#include "sync/log/chain.h"

namespace mythtrail::sync {

void ByteQueue::append(ByteView bytes) {
  size_ += bytes.size();
  while (!bytes.empty()) {
    if (blocks_.empty() || blocks_.back().size() == block_bytes_) blocks_.emplace_back();
    Bytes& block = blocks_.back();
    const ByteView part = bytes.substr(0, block_bytes_ - block.size());
    // In bulk it will be filled, and growing would move it.
    if (block.size() + part.size() > block_bytes_ / 8) block.reserve(block_bytes_);
    block += part;
    bytes.remove_prefix(part.size());
  }
}

void ByteQueue::append_message(ByteView message) {
  append(length_prefix(message.size()));
  append(message);
}

Bytes ByteQueue::take(std::size_t at_most) {
  const std::size_t count = std::min(at_most, size_);
  if (count > 0 && taken_ == 0 && count == blocks_.front().size()) {
    Bytes block = std::move(blocks_.front());
    blocks_.pop_front();
    size_ -= count;
    return block;
  }
  Bytes front = peek(count);
  drop(count);
  return front;
}

bool ByteQueue::has_message(std::size_t limit) const {
  const auto prefix = read_length_prefix(peek(longest_length_prefix));
  return prefix && (prefix->length > limit || prefix->bytes + prefix->length <= size_);
}

Result<std::optional<Bytes>> ByteQueue::take_message(std::size_t limit) {
  const auto prefix = read_length_prefix(peek(longest_length_prefix));
  if (prefix && prefix->length > limit) {
    return fail(ErrorCode::limit, "A message is longer than the limit of {} KiB, and was refused.",
                limit / limits::kib);
  }
  if (!prefix || prefix->bytes + prefix->length > size_) return std::nullopt;
  drop(prefix->bytes);
  return take(static_cast<std::size_t>(prefix->length));
}

Bytes ByteQueue::peek(std::size_t at_most) const {
  const std::size_t count = std::min(at_most, size_);
  Bytes front;
  front.reserve(count);
  std::size_t start = taken_;
  for (auto block = blocks_.begin(); front.size() < count; ++block)
    front.append(*block, std::exchange(start, 0), count - front.size());
  return front;
}

void ByteQueue::drop(std::size_t count) {
  size_ -= count;
  taken_ += count;
  for (; !blocks_.empty() && taken_ >= blocks_.front().size(); blocks_.pop_front())
    taken_ -= blocks_.front().size();
}

}  // namespace mythtrail::sync
