// The memory that one listener lets SCTP keep for packets on their way. A long and fast link needs much, and
// most lines need next to none.
#pragma once

#include "sync/limits.h"

namespace mythtrail::sync {

class BufferBudget {
 public:
  static constexpr std::size_t least_bytes = 256 * limits::kib;  // Each buffer has these, whatever others do.
  static constexpr std::size_t most_bytes = 4 * limits::mib;
  static constexpr std::size_t shared_bytes = 16 * limits::mib;  // For all together, beyond their least.

  // One direction of one line.
  class Buffer {
   public:
    // `budget` outlives it.
    explicit Buffer(BufferBudget& budget) : budget_(budget) {}
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    // Call it once a turn. It gets what it wants, up to an equal part of what is shared. What it still holds
    // goes to no other buffer, even if its limit falls below that.
    void resize(std::size_t wanted_bytes, std::size_t held_bytes);

    // It is to take nothing new beyond this.
    [[nodiscard]] std::size_t limit() const { return limit_; }
    // Its part of the budget, which is at least the limit.
    [[nodiscard]] std::size_t reserved() const { return reserved_; }

   private:
    BufferBudget& budget_;
    bool is_busy_ = false;
    std::size_t limit_ = least_bytes;
    std::size_t reserved_ = least_bytes;
  };

 private:
  std::size_t free_bytes_ = shared_bytes;
  std::size_t busy_buffers_ = 0;  // Those that want more than the least.
};

}  // namespace mythtrail::sync
