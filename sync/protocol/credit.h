// Flow control between two exchanges. The transport finds out what the link carries. These keep the queues
// at its two ends short, so that a small frame never waits long behind bulk. Neither needs a clock.
#pragma once

#include <cstdint>

#include "sync/limits.h"

namespace mythtrail::sync {

// The receiver's side: how far the peer may send. The window opens while this side keeps up, and closes
// while frames queue here.
class CreditWindow {
 public:
  struct Load {
    bool expects_bulk = false;
    bool has_backlog = false;  // Whole frames were left for a later turn.
    std::size_t share = 0;     // The most that this connection may have on its way.
  };

  // Call it once a turn, with the bytes of all frames dealt with so far. Whether the peer is due the limit.
  [[nodiscard]] bool renew(std::uint64_t bytes_taken, const Load& load);
  [[nodiscard]] std::uint64_t limit() const { return limit_; }

 private:
  std::size_t window_ = limits::credit_bytes;
  std::uint64_t taken_ = 0;
  std::uint64_t limit_ = limits::credit_bytes;
};

// The sender's side: how much to have ready for the transport, which is about twice what it takes in a turn.
// So a peer that grants credit and reads nothing is prepared nothing.
class SendQueueBudget {
 public:
  // Call the first before a turn's frames are queued, and the second after.
  void begin_turn(std::size_t unsent_bytes, std::size_t most);
  void end_turn(std::size_t unsent_bytes) { unsent_ = unsent_bytes; }

  [[nodiscard]] bool has_room(std::size_t unsent_bytes) const { return unsent_bytes < budget_; }
  // The last turn filled the queue, and the transport has made room since.
  [[nodiscard]] bool has_room_again(std::size_t unsent_bytes) const {
    return !has_room(unsent_) && has_room(unsent_bytes);
  }

 private:
  std::size_t budget_ = limits::least_queued_bytes;
  std::size_t unsent_ = 0;
};

}  // namespace mythtrail::sync
