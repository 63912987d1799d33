#include "game/side/crowd/bomb.h"

#include <algorithm>
#include <cmath>

namespace mythtrail::crowd {

Bomb::Bomb(const Room& room, float aspect, std::uint64_t seed)
    : Game(Mode::bomb, room, aspect), rng_(seed), gets_next_(rng_.one_in(2) ? Team::left : Team::right) {}

bool Bomb::over() const {
  return std::max(result_.left_points, result_.right_points) >= points_to_win;
}

void Bomb::serve(Field& field) {
  constexpr float height = 0.25F;
  const Room& room = field.room();
  const float wall = gets_next_ == Team::left ? room.left_wall : room.right_wall;
  field.add({.radius = 0.08F, .gravity = 0.35F, .drag = 0.7F, .bounce = 0.5F, .loft = 0.45F, .rolls = false},
            {std::lerp(room.line_at(height), wall, 0.4F), height});
  fuse_ = rng_.between(8, 15);
  burnt_ = 0;
}

std::optional<Event> Bomb::referee(const Ball& ball, double seconds) {
  burnt_ = std::min(fuse_, burnt_ + seconds);
  if (burnt_ < fuse_) return std::nullopt;
  gets_next_ = field().room().half_of(ball.at) == Team::left ? Team::right : Team::left;
  ++(gets_next_ == Team::left ? result_.left_points : result_.right_points);
  return Event::exploded;
}

}  // namespace mythtrail::crowd
