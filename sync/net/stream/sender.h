// The sending half of a stream: it cuts packets into segments, paces them, and repeats the lost ones.
#pragma once

#include "sync/net/stream/bbr.h"

namespace mythtrail::sync::stream {

class Sender {
 public:
  // `round_trip` is a first guess. The peer must not be able to guess `seed`.
  Sender(std::size_t datagram_bytes, Duration round_trip, std::uint64_t seed);

  // Of up to limits::packet_bytes.
  void queue(ByteView packet);
  // False while a packet queued now would wait for more than about 10 ms.
  [[nodiscard]] bool wants_more() const;

  // What is due now. Its bytes hold until the next call. With `more_follows`, the last segment waits until it
  // is full.
  std::optional<Data> next(Instant now, bool more_follows);
  // When next() may have something again, unless an acknowledgement comes first.
  [[nodiscard]] std::optional<Instant> next_turn() const;

  // False if the peer lies.
  [[nodiscard]] bool take(const Acknowledgement& acknowledgement, Instant now);

  // All that was queued has arrived.
  [[nodiscard]] bool is_done() const { return segments_.empty(); }
  [[nodiscard]] bool has_given_up(Instant now) const;
  [[nodiscard]] std::size_t held_bytes() const { return held_bytes_; }

 private:
  [[nodiscard]] bool has_unsent() const { return unsent_ - first_ < std::ssize(segments_); }
  // Null once it has arrived.
  Bytes* bytes_of(SegmentNumber segment);
  void append(ByteView bytes);
  std::optional<SegmentNumber> next_segment(bool more_follows);
  std::optional<Data> probe(Instant now);
  [[nodiscard]] Instant probe_time() const;

  std::size_t segment_bytes_;
  Flight flight_;
  Bbr bbr_;

  std::deque<Bytes> segments_;  // From the first that has not arrived. Those that have are empty.
  SegmentNumber first_{0};
  SegmentNumber unsent_{0};
  std::deque<SegmentNumber> lost_;
  std::size_t held_bytes_ = 0;
  std::size_t unsent_bytes_ = 0;

  Instant next_departure_;
  bool waits_for_pace_ = false;
  bool is_idle_ = true;
  Instant last_sent_;
  Instant silent_since_;
  int probes_ = 0;  // Since then.
};

}  // namespace mythtrail::sync::stream
