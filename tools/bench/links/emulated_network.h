// Hosts on one IPv4 subnet, with the delay, the loss and the limited rate of a real network.
#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "base/result.h"
#include "sync/net/address.h"
#include "tools/bench/links/wiring.h"

namespace mythtrail::bench {

// Each host is a new network namespace with loopback and one interface, which can broadcast. A thread of
// this object carries the packets between these interfaces, and none can go anywhere else.
class EmulatedNetwork {
 public:
  // Fails without the right to make namespaces, and says how to get it.
  static Result<std::unique_ptr<EmulatedNetwork>> open(const NetworkPlan& plan);
  ~EmulatedNetwork();
  EmulatedNetwork(const EmulatedNetwork&) = delete;
  EmulatedNetwork& operator=(const EmulatedNetwork&) = delete;

  // Host 0 is 10.77.0.1, and so on.
  static sync::Address address(HostNumber host, std::uint16_t port);

  // Moves the calling thread to `host` for good, with the sockets, threads and processes that it makes from
  // now on. A Child that was forked after open() may call this too.
  void enter(HostNumber host) const;

  // What `work()` returns on `host`. The caller waits and stays where it is, and the sockets and threads
  // that `work` makes stay on `host`.
  template <typename Work>
  auto on(HostNumber host, Work work) const {
    std::optional<decltype(work())> result;
    std::jthread([&] {
      enter(host);
      result.emplace(work());
    }).join();
    return std::move(*result);
  }

  // So far. These two are for the process that called open(), and not for a Child.
  [[nodiscard]] HostTraffic traffic(HostNumber host) const;
  // The longest that the carrying thread overslept. Beyond a few milliseconds the machine was too busy.
  [[nodiscard]] LinkClock::duration worst_lateness() const;

 private:
  struct Host {
    int network_namespace = -1;
    int tap = -1;
  };

  explicit EmulatedNetwork(const NetworkPlan& plan) : wiring_(plan) {}
  Result<> add_host();
  void carry(const std::stop_token& stop);
  void collect(HostNumber host, LinkClock::time_point now);
  void deliver(const Packet& packet) const;

  std::vector<Host> hosts_;
  mutable std::mutex mutex_;  // For the next two.
  Wiring wiring_;
  LinkClock::duration worst_lateness_{};
  std::jthread carrier_;
};

}  // namespace mythtrail::bench
