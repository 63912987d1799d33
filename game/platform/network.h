// The network, for a front end that must never wait.
#pragma once

#include <memory>

#include "game/device/duel_types.h"
#include "game/device/sync_state.h"
#include "game/platform/errands.h"
#include "game/platform/home.h"

namespace mythtrail::platform {

// Tells the errands of one Network apart.
enum class Ticket : std::uint32_t {};

struct Finished {
  Ticket ticket{};
  Result<Report> report;
};

// Works on threads and replica connections of its own, so what it receives shows as a new Device::revision().
// Every call returns at once. It opens no socket until the player has turned on Nearby, added a relay or
// started an errand. The first two are remembered, and taken up again by the next Network on that home.
class Network {
 public:
  // `home` has a player.
  explicit Network(const Home& home);
  ~Network();  // Gives up what is running. What was stored stays.
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  // While it is on, this device finds others and is found, and also listens at SyncState::addresses.
  void set_nearby(bool on);

  // Errands run one after another: `start(Sync{ByAddress{typed}, code})` joins a group. An address that
  // has answered stays connected until the game is closed or Nearby is turned off.
  Ticket start(Errand errand);
  // Gives up the running errand and those that wait. Each still reports.
  void cancel();
  [[nodiscard]] bool busy() const;
  // The next errand that has ended, once.
  std::optional<Finished> take_finished();

  // A copy of the latest. Cheap enough for every frame.
  [[nodiscard]] device::SyncState state() const;

  // Requests are carried out in order, and what comes of them shows in duels().
  void request(device::DuelRequest request);
  // The latest, never null. Cheap enough for every frame.
  [[nodiscard]] std::shared_ptr<const device::DuelState> duels() const;

 private:
  class Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mythtrail::platform
