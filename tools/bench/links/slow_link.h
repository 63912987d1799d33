// A network between two sockets on loopback, with the delay and the bandwidth of a real one.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "sync/net/address.h"

namespace mythtrail::bench {

struct LinkQuality {
  std::chrono::microseconds one_way;
  double bits_a_second = 0;  // In each direction. What comes faster queues up, and nothing is dropped.
};

// Carries UDP between `server` and whoever last wrote to address().
class SlowLink {
 public:
  SlowLink(const sync::Address& server, const LinkQuality& quality);
  ~SlowLink();
  SlowLink(const SlowLink&) = delete;
  SlowLink& operator=(const SlowLink&) = delete;

  [[nodiscard]] sync::Address address() const;
  // In both directions, with the headers of UDP and IP.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // The median time in seconds that a small datagram needs there and back.
  static double round_trip(const LinkQuality& quality);

 private:
  void carry(const std::stop_token& stop, const sync::Address& server, const LinkQuality& quality);

  int socket_;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::jthread thread_;
};

}  // namespace mythtrail::bench
