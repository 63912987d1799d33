// A streak as it is played on this device: its clock, its speed, and what is stored of it.
#pragma once

#include "client/screens/common/goal.h"
#include "game/device/studies/studies.h"
#include "game/side/space_math/pilot.h"

namespace mythtrail::screens::space {

inline constexpr const char* game_name = "space-math";

class Flight {
 public:
  // A member of a study plays their arm, whatever `levels` says. `goal` may be null, and must outlive this.
  static Result<Flight> launch(device::Device& device, space_math::Levels levels, std::uint64_t seed,
                               Goal* goal);

  // Lets real time pass, and adds what happened to `events`. A level that ends is stored at once, and a lost
  // one finishes the streak.
  Result<> pass(double seconds, space_math::Events& events);
  // After a win.
  void next_level();
  // Stores the streak's score, once, unless it ended before any level did.
  Result<> finish();

  // Of the whole game: the astronaut, the aliens and the 90 seconds.
  [[nodiscard]] int speed_percent() const { return speed_percent_; }
  Result<> set_speed(int percent);

  [[nodiscard]] const space_math::Mission& mission() const { return mission_; }
  [[nodiscard]] const space_math::Streak& streak() const { return streak_; }
  [[nodiscard]] space_math::Pilot& pilot() { return pilot_; }
  [[nodiscard]] const space_math::Pilot& pilot() const { return pilot_; }
  [[nodiscard]] int level() const { return level_; }  // From 1.
  [[nodiscard]] bool coloured() const { return level_ <= space_math::coloured_levels; }
  [[nodiscard]] bool over() const { return mission_.outcome() != space_math::Outcome::playing; }
  // Of the player's streaks before this one.
  [[nodiscard]] std::int64_t best_score() const { return best_score_; }

 private:
  Flight(device::Device& device, space_math::Streak streak, Goal* goal);
  Result<> store_level();

  device::Device* device_;
  Goal* goal_;
  space_math::Streak streak_;
  space_math::Mission mission_;
  space_math::Pilot pilot_;
  std::optional<device::Enrolment> enrolment_;
  std::int64_t best_score_ = 0;
  int speed_percent_ = 100;
  int level_ = 1;
  std::chrono::microseconds owed_{0};    // Game time that is not yet a whole tick.
  std::chrono::microseconds played_{0};  // Real time in this level.
  bool finished_ = false;
};

}  // namespace mythtrail::screens::space
