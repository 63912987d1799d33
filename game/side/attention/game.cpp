#include "game/side/attention/game.h"

#include <algorithm>
#include <utility>

namespace mythtrail::attention {
namespace {

// A held key repeats faster than this, and so does a trembling finger.
constexpr Millis shortest_between_presses{150};
constexpr int right_answers_to_a_step = 3;

}  // namespace

Game::Game(std::uint64_t seed, Millis window, int speed_percent) : rng_(seed) {
  report_.window = std::clamp(window, shortest_window, longest_window);
  set_speed(speed_percent);
}

void Game::set_speed(int percent) {
  speed_percent_ = std::clamp(percent, 50, 200);
}

void Game::advance(Millis now) {
  now_ = std::clamp(now, now_, game_length);
  while (now_ >= round_.ends) {
    if (round_.number > 0 && !round_.verdict) judge(Verdict::missed);
    const Millis next = round_.ends + rest_between_rounds;
    if (now_ < next || next >= game_length) return;
    deal();
  }
}

bool Game::answer(Side side) {
  const std::optional<Millis> before = std::exchange(last_press_, now_);
  if (!rising() || round_.verdict || (before && now_ - *before < shortest_between_presses)) return false;
  judge((side == Side::right) == round_.crowned.has_value() ? Verdict::right : Verdict::wrong);
  responses_ += now_ - round_.begins;
  report_.mean_response = responses_ / (report_.right + report_.wrong);
  return true;
}

void Game::deal() {
  std::array<int, figure_count> all{0, 1, 2, 3, 4};
  rng_.shuffle(all);
  const Millis begins = round_.ends + rest_between_rounds;
  round_ = {
      .number = round_.number + 1, .begins = begins, .ends = begins + report_.window * 100 / speed_percent_};
  std::copy_n(all.begin(), figures_shown, round_.figures.begin());
  if (draw_crown()) round_.crowned = rng_.between(0, figures_shown - 1);
}

// Drawn round by round, one game in twenty would have no crown at all. So each stretch of rounds hides one:
// ten stretches of 9 and one of 10 make 11 crowns in 100 rounds.
bool Game::draw_crown() {
  if (left_in_stretch_ == 0) {
    left_in_stretch_ = rng_.one_in(11) ? 10 : 9;
    crown_at_ = rng_.between(1, left_in_stretch_);
  }
  return left_in_stretch_-- == crown_at_;
}

// The window is a staircase: a small step down after some right answers, and a larger one up after a slip.
void Game::judge(Verdict verdict) {
  round_.verdict = verdict;
  if (round_.crowned) ++report_.crowns;
  if (verdict != Verdict::right) {
    ++(verdict == Verdict::wrong ? report_.wrong : report_.missed);
    right_in_a_row_ = 0;
    report_.window = std::min(longest_window, report_.window * 115 / 100);
    return;
  }
  ++report_.right;
  if (round_.crowned) ++report_.crowns_found;
  if (++right_in_a_row_ % right_answers_to_a_step == 0)
    report_.window = std::max(shortest_window, report_.window * 94 / 100);
}

}  // namespace mythtrail::attention
