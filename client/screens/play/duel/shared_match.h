#pragma once

#include "client/screens/play/fight/match.h"
#include "game/device/device.h"

namespace mythtrail::screens {

// One turn of a duel between two people at one device, seen by the one whose turn it is. The device keeps one
// such duel, and stores it after every move. Its own player has the first seat.
class SharedMatch final : public Match {
 public:
  // Takes the place of an unfinished one.
  static Result<> start(device::Device& device, fight::Setup setup, const std::string& friend_name);
  // Null unless a duel is unfinished.
  static Result<std::unique_ptr<SharedMatch>> resume(device::Device& device);

  SharedMatch(device::Device& device, fight::Fight fight, const fight::Events& history,
              fight::BySeat<Hero> heroes);

  [[nodiscard]] const Hero& hero(fight::Seat seat) const { return heroes_[seat]; }

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  // A turn opens with the rival's last one, during which this player was looking away.
  [[nodiscard]] std::size_t watched() const override;
  [[nodiscard]] Hero rival() const override { return heroes_[rival_of(sight_.view.seat)]; }
  [[nodiscard]] std::optional<Hero> guest() const override { return heroes_[sight_.view.seat]; }
  Result<> play(fight::Move move) override;

 private:
  device::Device& device_;
  fight::Fight fight_;
  fight::BySeat<Hero> heroes_;
  fight::Sight sight_;
};

// The picture of whoever sits opposite `player`.
[[nodiscard]] std::string friend_picture(const Hero& player);

}  // namespace mythtrail::screens
