// The datagrams that are on their way. From acknowledgements it tells which have arrived and which are lost,
// as QUIC does (RFC 9002), and how fast they arrive (draft-cheng-iccrg-delivery-rate-estimation).
#pragma once

#include <deque>

#include "base/rng.h"
#include "sync/net/stream/datagram.h"
#include "sync/net/stream/round_trip.h"

namespace mythtrail::sync::stream {

// What an acknowledgement tells of the link. It is measured on the newest datagram that it names.
struct Feedback {
  Instant now;
  std::size_t arrived_bytes = 0;
  std::size_t lost_bytes = 0;  // Since the last feedback.
  std::size_t flying_bytes = 0;
  std::uint64_t delivered = 0;          // All bytes that have ever arrived.
  std::uint64_t delivered_at_send = 0;  // The same, when that datagram left.
  Duration round_trip{};
  Duration smoothed_round_trip{};
  Rate rate;
  bool sender_was_idle = false;  // So the link may carry more than `rate`.
};

struct Fates {
  std::vector<SegmentNumber> arrived;
  std::vector<SegmentNumber> lost;
  std::optional<Feedback> feedback;
};

class Flight {
 public:
  // The peer must not be able to guess `seed`.
  Flight(Duration round_trip, std::uint64_t seed) : round_trip_(round_trip), rng_(seed) {}

  // Gives the datagram's number. A probe has no bytes.
  DatagramNumber send(SegmentNumber segment, std::size_t bytes, Instant now);
  // The link has room, and the sender nothing to fill it with.
  void note_idleness() { idle_until_ = delivered_ + flying_bytes_ + 1; }

  // Empty if it names a datagram that was never sent. Now and then a number is left out, so a peer that
  // acknowledges what it has not seen, to be sent more than its share, soon does that.
  std::optional<Fates> take(const Acknowledgement& acknowledgement, Instant now);

  // When a datagram that others have overtaken counts as lost.
  [[nodiscard]] std::optional<Instant> next_loss() const { return next_loss_; }
  std::vector<SegmentNumber> find_losses(Instant now);

  [[nodiscard]] std::size_t bytes() const { return flying_bytes_; }
  [[nodiscard]] bool is_full() const { return std::ssize(sent_) >= longest_flight / 2; }
  // With probes, which a full flight still takes.
  [[nodiscard]] bool has_overflowed() const { return std::ssize(sent_) >= longest_flight; }
  [[nodiscard]] const RoundTrip& round_trip() const { return round_trip_; }

 private:
  enum class State : std::uint8_t { flying, arrived, never_sent };
  struct Sent {
    State state = State::never_sent;
    bool sender_was_idle = false;
    std::uint32_t bytes = 0;
    SegmentNumber segment{};
    Instant at;
    // The state of delivery when it left.
    std::uint64_t delivered = 0;
    Instant delivered_at;
    Instant delivered_sent_at;
  };

  [[nodiscard]] DatagramNumber next_number() const { return first_ + std::ssize(sent_); }
  void take_late_arrivals(DatagramNumber first, DatagramNumber last, Fates& fates);
  Feedback measure(const Sent& newest, std::size_t arrived_bytes, Instant now);

  RoundTrip round_trip_;
  Rng rng_;

  std::deque<Sent> sent_;  // From the oldest whose fate is open.
  DatagramNumber first_{0};
  DatagramNumber newest_arrived_{-1};
  std::size_t flying_bytes_ = 0;

  std::optional<Instant> next_loss_;
  std::size_t lost_bytes_ = 0;
  std::vector<std::pair<DatagramNumber, SegmentNumber>> latest_losses_;
  int false_losses_ = 0;  // They show that the link reorders.

  std::uint64_t delivered_ = 0;
  Instant delivered_at_;
  Instant delivered_sent_at_;     // When the newest datagram that has arrived left.
  std::uint64_t idle_until_ = 0;  // A value of `delivered_`.
};

}  // namespace mythtrail::sync::stream
