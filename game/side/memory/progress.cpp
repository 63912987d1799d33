#include "game/side/memory/progress.h"

#include <algorithm>
#include <cstdlib>

namespace mythtrail::memory {
namespace {

void keep_least(std::optional<int>& least, int value) {
  least = std::min(value, least.value_or(value));
}

}  // namespace

std::optional<Played> played_by(const Match& match, Seat seat) {
  const std::optional<int> score = match.score(seat);
  if (!score) return std::nullopt;
  const auto& [a, b] = match.skills().both;
  Played played{*score, match.outcome(seat), match.terms().together, a && b && std::abs(*a - *b) < least_gap,
                match.terms().rounds};
  for (const RoundResult& round : match.results()) {
    played.margin += round.pairs[seat] - round.pairs[rival_of(seat)];
    if (played.together && round.cleared()) keep_least(played.fewest_turns, round.turns);
  }
  return played;
}

Progress progress_of(std::span<const Played> games) {
  Progress progress;
  Mean skill;
  for (const Played& game : games) {
    skill.add(game.score);
    progress.skills.push_back(skill.value().value());
    progress.best_score = std::max(progress.best_score, game.score);
    if (game.fewest_turns) keep_least(progress.best_together, *game.fewest_turns);
    if (game.together) continue;
    progress.overall.add(game.outcome);
    if (game.among_equals) progress.among_equals.add(game.outcome);
    // Rounds decide, so a game can be won with fewer pairs.
    if (game.outcome == Outcome::won)
      progress.winning_margin.add(std::max(0, 10 * game.margin / game.rounds));
    if (game.outcome == Outcome::lost)
      progress.losing_margin.add(std::max(0, -10 * game.margin / game.rounds));
  }
  return progress;
}

std::vector<Gain> latest_gains(std::span<const Played> games, Skill goal) {
  if (games.empty()) return {};
  using Kind = Gain::Kind;
  const Progress before = progress_of(games.first(games.size() - 1));
  const Progress now = progress_of(games);
  const int skill_now = now.skills.back();
  std::vector<Gain> gains;
  if (goal && skill_now >= *goal && before.skill() < goal) gains.push_back({Kind::goal, *goal});
  if (before.skill() && skill_now > before.skill()) gains.push_back({Kind::skill, skill_now});
  if (before.skill() && now.best_score > before.best_score)
    gains.push_back({Kind::best_score, now.best_score});
  if (now.best_together != before.best_together)
    gains.push_back({Kind::best_together, now.best_together.value()});
  if (now.overall.won == 1 && before.overall.won == 0) gains.push_back({Kind::first_win, 1});
  return gains;
}

}  // namespace mythtrail::memory
