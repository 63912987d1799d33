#pragma once

#include "game/device/geogame/geogames.h"

namespace mythtrail::device {

// A geogame on two devices while it is being played. It stores what the player does, and tells them what the
// rival has done as soon as a sync brings it.
class GeoSession {
 public:
  // The match has begun on this device. `driver` is a hand or a receiver.
  static Result<GeoSession> open(Device& device, const GeoMatchRef& ref, geogame::Driver driver,
                                 WallTime now);

  [[nodiscard]] const GeoMatch& stored() const { return stored_; }
  [[nodiscard]] geogame::Play& play() { return play_; }

  // Runs the clock, stores the player's new notes and takes in the rival's. It is cheap enough for every
  // frame. After a failure the notes are still there, for the next call to store.
  Result<> keep_up(WallTime now);

 private:
  GeoSession(Device& device, GeoMatch stored, geogame::Driver driver, geo::Point origin);
  Result<> store_notes();

  Device* device_;
  GeoMatch stored_;
  geogame::Play play_;
  std::optional<std::uint64_t> revision_;
};

}  // namespace mythtrail::device
