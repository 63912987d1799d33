#include "game/side/space_math/streak.h"

#include "base/result.h"
#include "game/side/space_math/fixed_levels.h"
#include "game/side/space_math/generator.h"

namespace mythtrail::space_math {

Level level_for(Levels levels, const Sum& sum, int wins, Rng& rng) {
  const bool fixed = levels == Levels::fixed && wins < fixed_level_count;
  return (fixed ? fixed_level : generate_level)(static_cast<int>(sum.digits().size()), wins, rng);
}

Mission Streak::next_mission() {
  const Sum sum = sums_.draw(bounds_after(wins_));
  const Level level = level_for(levels_, sum, wins_, rng_);
  return Mission({.sum = sum,
                  .level = level,
                  .charge = charge_,
                  .alien_pace = Millis{std::max(500, 900 - 20 * wins_)},
                  .rng = Rng(rng_.next())});
}

void Streak::count_win(const Mission& mission) {
  MT_CHECK(mission.outcome() == Outcome::won);
  ++wins_;
  score_ += mission.points();
  charge_ = mission.charge() + level_charge;
}

}  // namespace mythtrail::space_math
