// Duels at one address, for the command line. The window has Network.
#pragma once

#include <thread>

#include "game/platform/duel_desk.h"
#include "game/platform/home.h"

namespace mythtrail::platform {

// Syncs and duels on a thread of its own, so the line stays alive while a player thinks.
class DuelLink {
 public:
  // It stays connected to `peers`, and to the player's relays.
  static Result<std::unique_ptr<DuelLink>> open(const Home& home, const std::optional<sync::Address>& listen,
                                                std::set<std::string> peers);

  [[nodiscard]] const sync::Address& address() const { return address_; }
  // As Connections::links(), a moment ago.
  [[nodiscard]] std::vector<device::Link> links() const;

  DuelDesk desk;

 private:
  explicit DuelLink(device::Device device) : device_(std::move(device)) {}
  void run(const std::stop_token& stop);

  device::Device device_;
  std::optional<Connections> connections_;
  DuelClerk clerk_{device_, desk};
  sync::Address address_;
  mutable std::mutex mutex_;
  std::vector<device::Link> links_;
  std::jthread thread_;
};

}  // namespace mythtrail::platform
