#pragma once

#include "base/rng.h"
#include "game/side/crowd/game.h"

namespace mythtrail::crowd {

// Two halves of the room push a bomb at each other. The half that has it when it goes off loses the point,
// and the other gets the next bomb.
class Bomb final : public Game {
 public:
  static constexpr int points_to_win = 3;

  Bomb(const Room& room, float aspect, std::uint64_t seed);

  [[nodiscard]] bool over() const override;
  // From 1 down to 0.
  [[nodiscard]] double fuse_left() const { return 1 - burnt_ / fuse_; }
  [[nodiscard]] Team gets_next() const { return gets_next_; }

 private:
  void serve(Field& field) override;
  std::optional<Event> referee(const Ball& ball, double seconds) override;

  Rng rng_;
  Team gets_next_;
  double fuse_ = 1;
  double burnt_ = 0;
};

}  // namespace mythtrail::crowd
