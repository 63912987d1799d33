// The player's position, for a front end that must never wait.
#pragma once

#include <memory>

#include "game/device/position_source.h"
#include "game/platform/home.h"

namespace mythtrail::platform {

struct PositionState {
  enum class Phase : std::uint8_t {
    off,         // No receiver is chosen.
    connecting,  // Nothing has been heard yet.
    searching,   // The receiver answers, but has no fix.
    doubting,    // Its fixes have jumped: see geo::Tracker.
    following,
    lost,   // See `fault`. It is tried again by itself.
    ended,  // A replay is over.
  };

  device::PositionSource source;
  Phase phase = Phase::off;
  std::string fault;
  // Of the last fix that this source gave. Quests::position() says where that was.
  double error_metres = 0;
  std::optional<double> heading;
  std::optional<int> age_seconds;  // 0 while following, and empty before the first fix.

  // Whether the receiver is moving the player, or was until a moment ago.
  [[nodiscard]] bool leads() const;

  bool operator==(const PositionState&) const = default;
};

// Listens to the chosen source on a thread and a replica connection of its own. It hands the fixes that it
// believes to Quests::move, so they show as a new Device::revision(). Every call returns at once. It opens
// nothing until it is given a receiver.
class Positions {
 public:
  // `home` has a player.
  explicit Positions(const Home& home);
  ~Positions();
  Positions(const Positions&) = delete;
  Positions& operator=(const Positions&) = delete;

  // Drops the source before it. A replay begins anew.
  void listen_to(const device::PositionSource& source);

  // Cheap enough for every frame.
  [[nodiscard]] PositionState state() const;

 private:
  class Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mythtrail::platform
