// The rules of Attention. Its times count from the start of the game, and stand still during a pause.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/rng.h"
#include "game/side/attention/report.h"

namespace mythtrail::attention {

inline constexpr Millis game_length{90'000};
inline constexpr Millis rest_between_rounds{800};
inline constexpr int figure_count = 5;
inline constexpr int figures_shown = 4;

// Right says "a crown", and left says "none".
enum class Side : std::uint8_t { left, right };

enum class Verdict : std::uint8_t { right, wrong, missed };

struct Round {
  int number = 0;                            // From 1.
  std::array<int, figures_shown> figures{};  // From left to right, each below figure_count.
  std::optional<int> crowned;                // A place in `figures`.
  Millis begins{};
  Millis ends{};
  std::optional<Verdict> verdict;
};

class Game {
 public:
  // `window` is the length of the first round at normal speed.
  Game(std::uint64_t seed, Millis window, int speed_percent);

  // The clock never goes back, and stops at game_length.
  void advance(Millis now);
  // Returns whether it counted: only a round's first answer does, and none from a key that is held down.
  bool answer(Side side);
  // From the next round on. 50 makes rounds twice as long.
  void set_speed(int percent);

  [[nodiscard]] Millis now() const { return now_; }
  [[nodiscard]] bool over() const { return now_ >= game_length; }
  // The latest to have begun. Before the first, its number is 0.
  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] bool rising() const { return !over() && now_ < round_.ends; }
  // A round that the end of the game cuts off counts only if it was answered.
  [[nodiscard]] const Report& report() const { return report_; }

 private:
  void deal();
  bool draw_crown();
  void judge(Verdict verdict);

  Rng rng_;
  int speed_percent_ = 100;
  Millis now_{};
  Round round_;
  Report report_;
  Millis responses_{};
  std::optional<Millis> last_press_;
  int right_in_a_row_ = 0;
  int left_in_stretch_ = 0;
  int crown_at_ = 0;
};

}  // namespace mythtrail::attention
