#pragma once

#include <list>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::sync {

// A stream's bytes between arriving and being used. They lie in small blocks, so that a long queue is never
// moved and an empty one holds no memory.
class ByteQueue {
 public:
  ByteQueue() = default;
  // Taking `block_bytes` at a time copies nothing.
  explicit ByteQueue(std::size_t block_bytes) : block_bytes_(block_bytes) {}

  void append(ByteView bytes);
  // Appends `message` after its length.
  void append_message(ByteView message);

  [[nodiscard]] std::size_t size() const { return size_; }

  Bytes take(std::size_t at_most);

  // Whether take_message() has a message or an error to give.
  [[nodiscard]] bool has_message(std::size_t limit) const;
  // Empty until all of it is here. One that claims to be longer than `limit` is refused at once.
  Result<std::optional<Bytes>> take_message(std::size_t limit);

 private:
  [[nodiscard]] Bytes peek(std::size_t at_most) const;
  void drop(std::size_t count);

  std::size_t block_bytes_ = std::size_t{16} * 1024;
  std::list<Bytes> blocks_;
  std::size_t taken_ = 0;  // Of the first block.
  std::size_t size_ = 0;
};

}  // namespace mythtrail::sync
