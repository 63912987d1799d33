// The connections that a device keeps open, for `serve` and for the window's Network.
#pragma once

#include <chrono>
#include <map>
#include <set>

#include "game/device/sync_state.h"
#include "sync/net/endpoint.h"

namespace mythtrail::platform {

// Stays connected to the player's relays, as they are added and removed, and to any other addresses that it
// is given. It belongs to the thread of its device.
class Connections {
 public:
  static Result<Connections> open(device::Device& device, const sync::EndpointOptions& options);

  // Replaces those other addresses.
  void keep_connected(std::set<std::string> addresses);

  // Does what is due, and waits up to `patience` for more. Returns the connections that ended meanwhile.
  Result<std::vector<sync::PeerStatus>> poll(std::chrono::milliseconds patience);

  // The open connections, the last try at each address that does not answer, and for a minute each connection
  // that went wrong in a way that the player should hear of.
  [[nodiscard]] std::vector<device::Link> links() const;
  [[nodiscard]] sync::Address address() const { return endpoint_.address(); }
  [[nodiscard]] sync::PrivateLines& lines() const { return endpoint_.lines(); }
  // As for sync::Endpoint.
  [[nodiscard]] int socket() const { return endpoint_.socket(); }
  [[nodiscard]] bool has_work() const { return endpoint_.has_work(); }

 private:
  using Clock = std::chrono::steady_clock;
  struct Mishap {
    sync::Progress progress;
    Clock::time_point until;
  };

  Connections(device::Device& device, sync::Endpoint endpoint)
      : device_(&device), endpoint_(std::move(endpoint)) {}
  Result<> tend();

  device::Device* device_;
  sync::Endpoint endpoint_;
  std::set<std::string> others_;
  std::map<std::string, Bytes> dialled_;         // By address, a relay's key and token.
  std::map<std::string, Mishap> mishaps_;        // By address.
  std::optional<std::uint64_t> followed_up_at_;  // A revision.
  Clock::time_point next_tending_;
};

}  // namespace mythtrail::platform
