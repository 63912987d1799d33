// The receiving half of a stream: it puts segments in order, cuts them into packets, and acknowledges.
#pragma once

#include <map>

#include "sync/net/stream/datagram.h"
#include "sync/net/stream/units.h"

namespace mythtrail::sync::stream {

class Receiver {
 public:
  // Appends the packets that `data` completes. A segment that would take those behind a gap past `most_held`
  // bytes is treated as lost. False if the peer's packets are past a limit.
  [[nodiscard]] bool take(const Data& data, std::size_t most_held, std::vector<Bytes>& packets);

  // How many datagrams have come since the last acknowledgement.
  [[nodiscard]] std::size_t unacknowledged() const { return unacknowledged_; }
  Acknowledgement acknowledge();

  [[nodiscard]] std::size_t held_bytes() const { return held_bytes_; }

 private:
  struct Span {
    DatagramNumber first;
    DatagramNumber last;
    int times_told = 0;
  };

  void note_arrival(std::uint16_t low_bits);
  [[nodiscard]] bool cut_into_packets(ByteView segment, std::vector<Bytes>& packets);

  std::vector<Span> arrived_;  // Oldest first.
  std::size_t unacknowledged_ = 0;

  SegmentNumber next_segment_{0};
  std::map<SegmentNumber, Bytes> behind_a_gap_;
  std::size_t held_bytes_ = 0;

  Bytes length_;  // Of the packet that is coming, as far as it has come.
  Bytes packet_;
};

}  // namespace mythtrail::sync::stream
