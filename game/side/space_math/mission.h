// One level being played. Time passes in ticks, so the same moves at the same ticks give the same game.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "game/side/space_math/level.h"
#include "game/side/space_math/sums.h"

namespace mythtrail::space_math {

using Millis = std::chrono::duration<std::int64_t, std::milli>;

inline constexpr Millis tick_time{20};
inline constexpr Millis time_limit{90'000};
inline constexpr Millis step_time{120};
inline constexpr Millis shot_time{200};
// A freed alien stands still for this long: its box may have been at arm's length.
inline constexpr Millis daze_time{1400};
// An empty blaster gains one charge after this long, so no level is ever out of reach for want of it.
inline constexpr Millis refill_time{2000};
inline constexpr int alien_charge = 3;
inline constexpr int points_for_a_win = 30;

// What one level can come to.
inline constexpr int most_points = points_for_a_win + time_limit / std::chrono::seconds(2);
inline constexpr int most_stars = 3;
inline constexpr int most_shots = time_limit / shot_time;

enum class Outcome : std::uint8_t { playing, won, wrong_answer, caught, out_of_time };

struct Move {
  enum class Kind : std::uint8_t { walk, shoot, put_back };
  Kind kind = Kind::walk;
  Direction way = Direction::up;  // The astronaut turns this way to walk or shoot.
};

// What a screen shows and sounds.
struct Event {
  enum class Kind : std::uint8_t {
    stepped,
    bumped,
    fired,  // `at` is where the beam ends.
    no_charge,
    refilled,
    box_broken,
    digit_found,
    alien_freed,
    alien_removed,
    picked_up,
    put_back,
    portal_opened,
    ended,
  };
  Kind kind{};
  Cell at;
  std::uint8_t place = 0;  // Of the box or digit.
};
using Events = std::vector<Event>;

struct Walker {
  Cell at = landing_pad;
  Cell from = landing_pad;
  Millis moved_at{0};
  Millis ready_at{0};
};

struct Alien : Walker {
  int number = 0;  // Unique in its mission.
};

// A digit in the astronaut's hands.
struct Carried {
  std::uint8_t place = 0;
  Cell home;
};

class Mission {
 public:
  struct Setup {
    Sum sum;
    Level level;
    int charge = 0;
    Millis alien_pace{700};  // From one step to the next.
    Rng rng;
  };
  explicit Mission(const Setup& setup);

  // Whether the astronaut has finished the last move, and the level goes on.
  [[nodiscard]] bool ready() const { return outcome_ == Outcome::playing && now_ >= astronaut_.ready_at; }
  // Does nothing unless ready(). A walk into a box, a rock or an alien only turns the astronaut.
  void apply(Move move, Events& events);
  // Lets tick_time pass.
  void tick(Events& events);

  [[nodiscard]] const Sum& sum() const { return sum_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Walker& astronaut() const { return astronaut_; }
  [[nodiscard]] Direction facing() const { return facing_; }
  [[nodiscard]] const std::vector<Alien>& aliens() const { return aliens_; }
  [[nodiscard]] const Alien* alien_at(Cell cell) const;
  // The last cell that a shot would reach: a box, a rock, an alien or the edge of the grid.
  [[nodiscard]] Cell beam_end(Cell from, Direction way) const;

  [[nodiscard]] const std::vector<Carried>& carried() const { return carried_; }
  // The carried digits, in the order in which they were picked up.
  [[nodiscard]] std::string answer() const;
  [[nodiscard]] bool portal_open() const { return !carried_.empty(); }

  [[nodiscard]] int charge() const { return charge_; }
  [[nodiscard]] int shots() const { return shots_; }
  [[nodiscard]] Millis empty_for() const { return empty_for_; }
  [[nodiscard]] Millis now() const { return now_; }
  // As a clock that counts down shows them: 90 at the start, and 0 only when the time is up.
  [[nodiscard]] int seconds_left() const;
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  // 0 unless it was won.
  [[nodiscard]] int points() const;
  // One for winning, and one more for each 30 seconds left.
  [[nodiscard]] int stars() const;

 private:
  void walk(Events& events);
  void shoot(Events& events);
  void open_box(Cell cell, Events& events);
  void free_alien(Cell cell, Events& events);
  void put_back(Events& events);
  void move_alien(Alien& alien, Events& events);
  void end(Outcome outcome, Events& events);

  Sum sum_;
  Level level_;
  int charge_;
  Millis alien_pace_;
  Rng rng_;
  Walker astronaut_;
  Direction facing_ = Direction::right;
  std::vector<Alien> aliens_;
  int aliens_freed_ = 0;
  std::vector<Carried> carried_;
  int shots_ = 0;
  Millis now_{0};
  Millis empty_for_{0};
  Outcome outcome_ = Outcome::playing;
};

}  // namespace mythtrail::space_math
