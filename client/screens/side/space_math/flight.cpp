#include "client/screens/side/space_math/flight.h"

#include "game/device/scores/scores.h"
#include "game/device/settings.h"

namespace mythtrail::screens::space {
namespace {

constexpr device::Setting<int> speed_setting{"space-math-speed", 100};

}  // namespace

Flight::Flight(device::Device& device, space_math::Streak streak, Goal* goal)
    : device_(&device), goal_(goal), streak_(std::move(streak)), mission_(streak_.next_mission()) {}

Result<Flight> Flight::launch(device::Device& device, space_math::Levels levels, std::uint64_t seed,
                              Goal* goal) {
  MT_ASSIGN(auto enrolment, device::Studies(device).enrolment());
  Flight flight(device, {enrolment ? enrolment->arm : levels, seed}, goal);
  flight.enrolment_ = std::move(enrolment);
  MT_ASSIGN(flight.speed_percent_, device::Settings(device).get(speed_setting));
  MT_ASSIGN(const auto history, device::Scores(device).history(game_name));
  for (const device::Score& score : history) flight.best_score_ = std::max(flight.best_score_, score.points);
  return flight;
}

Result<> Flight::pass(double seconds, space_math::Events& events) {
  if (over()) return {};
  // A machine that stalls or sleeps costs the player no time, and no alien creeps up unseen.
  constexpr double longest_frame = 0.25;
  const auto passed = std::chrono::round<std::chrono::microseconds>(
      std::chrono::duration<double>(std::min(seconds, longest_frame)));
  played_ += passed;
  for (owed_ += passed * speed_percent_ / 100; owed_ >= space_math::tick_time;
       owed_ -= space_math::tick_time) {
    pilot_.steer(mission_, events);
    mission_.tick(events);
  }
  return over() ? store_level() : Result<>();
}

void Flight::next_level() {
  mission_ = streak_.next_mission();
  level_ = streak_.wins() + 1;
  pilot_ = {};
  owed_ = played_ = {};
}

Result<> Flight::finish() {
  if (finished_ || (streak_.wins() == 0 && !over())) return {};
  MT_TRY(device::Scores(*device_).record({.game = game_name,
                                          .points = streak_.score(),
                                          .won = streak_.wins() > 0,
                                          .ranked = streak_.wins() > 0}));
  finished_ = true;
  return {};
}

Result<> Flight::set_speed(int percent) {
  speed_percent_ = percent;
  return device::Settings(*device_).set(speed_setting, percent);
}

Result<> Flight::store_level() {
  const bool won = mission_.outcome() == space_math::Outcome::won;
  if (won) streak_.count_win(mission_);
  if (won && goal_ != nullptr) MT_TRY(goal_->win());
  if (enrolment_) {
    MT_TRY(device::Studies(*device_).record(*enrolment_,
                                            {streak_.seed(), won, mission_.points(), mission_.shots(),
                                             std::chrono::round<space_math::Millis>(played_)}));
  }
  return won ? Result<>() : finish();
}

}  // namespace mythtrail::screens::space
