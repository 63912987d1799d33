#pragma once

#include "base/rng.h"
#include "game/side/crowd/game.h"

namespace mythtrail::crowd {

// The whole room keeps a ball in the air. A flight lasts from the first hit until the ball touches the floor.
class BeachBall final : public Game {
 public:
  static constexpr int seconds_of_play = 60;

  BeachBall(const Room& room, float aspect, std::uint64_t seed)
      : Game(Mode::beach_ball, room, aspect), rng_(seed) {}

  [[nodiscard]] bool over() const override { return seconds_left_ <= 0; }
  // It runs only while a ball is in play.
  [[nodiscard]] double seconds_left() const { return seconds_left_; }
  [[nodiscard]] double flight() const { return flight_; }

 private:
  void serve(Field& field) override;
  std::optional<Event> referee(const Ball& ball, double seconds) override;

  Rng rng_;
  double seconds_left_ = seconds_of_play;
  double flight_ = 0;
};

}  // namespace mythtrail::crowd
