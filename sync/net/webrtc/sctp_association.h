#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.h"
#include "sync/net/webrtc/buffer_budget.h"
#include "sync/net/webrtc/window_ceiling.h"

struct socket;

namespace mythtrail::sync {

struct SctpWire;

struct SctpMessage {
  std::uint32_t protocol = 0;  // The payload protocol identifier.
  Bytes bytes;
};

// One SCTP association on port 5000, with one ordered and reliable stream and no socket of the system:
// packets go in, and packets come out. Both sides begin it at once. Each belongs to one thread, and different
// ones may belong to different threads.
class SctpAssociation {
 public:
  enum class State : std::uint8_t { connecting, open, ended };

  static constexpr std::size_t largest_message = 64 * 1024;

  // `budget` outlives it.
  explicit SctpAssociation(BufferBudget& budget);
  ~SctpAssociation();
  SctpAssociation(const SctpAssociation&) = delete;
  SctpAssociation& operator=(const SctpAssociation&) = delete;

  // Lets all associations of the process repeat what is overdue. Call it twenty times a second.
  static void run_timers();

  void receive(ByteView packet);
  std::vector<Bytes> take_packets();

  // Call it once a turn, after the packets that came and the messages that they made. Buffers and timeouts
  // then follow the link. A peer that has sent far beyond its window is aborted.
  void adapt(Instant now);

  // False while enough waits for the congestion window, so that what comes next is not far behind.
  [[nodiscard]] bool has_room() const;
  // False if its buffer is full. A message is not empty.
  bool send(const SctpMessage& message);
  // The next whole message. The state changes in here, in its turn. Too large a message ends the association.
  std::optional<SctpMessage> next_message();

  // Drops what is under way, and leaves a last packet that tells the peer.
  void abort();
  [[nodiscard]] State state() const { return state_; }

 private:
  // What usrsctp holds, with its overhead.
  struct Load {
    std::size_t sending = 0;  // Until it is acknowledged.
    std::size_t unsent = 0;   // Of those.
    std::size_t received = 0;
    std::size_t congestion_window = 0;
    std::uint32_t round_trip_ms = 0;
  };

  // These are called with the lock held.
  bool connect();
  void read_load();
  void adapt_timeout();
  void adapt_sending(Instant now);
  void adapt_receiving(Instant now);
  template <typename Value>
  bool set_option(int level, int name, const Value& value);

  void take_notification(ByteView notification);

  SctpWire* wire_;
  struct socket* socket_ = nullptr;  // Null once it has ended.
  State state_ = State::connecting;
  Bytes partial_;
  BufferBudget::Buffer send_buffer_;
  BufferBudget::Buffer receive_buffer_;
  WindowCeiling send_ceiling_;
  WindowCeiling receive_ceiling_;
  Load load_;
  Instant turn_began_;
  Instant timer_restarted_;
  bool is_established_ = false;
  bool has_new_packets_ = false;  // Since adapt().
};

}  // namespace mythtrail::sync
