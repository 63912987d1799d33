#include "game/side/crowd/beach_ball.h"

#include <algorithm>
#include <cmath>

namespace mythtrail::crowd {

void BeachBall::serve(Field& field) {
  const float across = static_cast<float>(rng_.between(30, 70)) / 100;
  field.add({.radius = 0.09F, .gravity = 0.3F, .drag = 0.6F, .bounce = 0.7F, .loft = 0.3F},
            {std::lerp(field.room().left_wall, field.room().right_wall, across), 0.24F});
  flight_ = 0;
}

std::optional<Event> BeachBall::referee(const Ball& ball, double seconds) {
  seconds_left_ = std::max(0.0, seconds_left_ - seconds);
  if (ball.grounded) return Event::dropped;
  if (ball.pushed || flight_ > 0) flight_ += seconds;
  result_.longest_flight_seconds = std::max(result_.longest_flight_seconds, static_cast<int>(flight_));
  return std::nullopt;
}

}  // namespace mythtrail::crowd
