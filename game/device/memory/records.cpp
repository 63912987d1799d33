#include "game/device/memory/records.h"

#include "base/text.h"
#include "game/device/payload.h"
#include "game/device/scores/scores.h"
#include "proto/game/memory.pb.h"

namespace mythtrail::device {
namespace {

constexpr const char* own_games = "memory";
constexpr const char* friends_games = "memory/friend";  // The detail is their name.
constexpr const char* goals = "memory/goal";            // 0 points is none.

int as_rating(std::int64_t points) {
  return static_cast<int>(std::clamp<std::int64_t>(points, 0, memory::best_rating));
}

Score score_of(const memory::Played& played) {
  pb::MemoryResult detail;
  detail.set_outcome(static_cast<std::uint32_t>(played.outcome));
  detail.set_together(played.together);
  detail.set_among_equals(played.among_equals);
  detail.set_rounds(played.rounds);
  detail.set_margin(played.margin);
  if (played.fewest_turns) detail.set_fewest_turns(*played.fewest_turns);
  return {own_games, played.score, played.outcome == memory::Outcome::won, true, detail.SerializeAsString()};
}

memory::Played played_in(const Score& score) {
  constexpr int widest_margin = memory::most_rounds * memory::pair_count;
  const auto detail = parsed<pb::MemoryResult>(score.detail).value_or(pb::MemoryResult());
  return {as_rating(score.points),
          static_cast<memory::Outcome>(std::min(detail.outcome(), 2U)),
          detail.together(),
          detail.among_equals(),
          std::clamp<int>(detail.rounds(), 1, memory::most_rounds),
          std::clamp(detail.margin(), -widest_margin, widest_margin),
          detail.has_fewest_turns() ? std::optional<int>(detail.fewest_turns()) : std::nullopt};
}

}  // namespace

Result<> MemoryRecords::record(const memory::Match& match, memory::Seat own, std::string_view friend_name) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    if (const auto played = memory::played_by(match, own)) MT_TRY(Scores(device_).record(score_of(*played)));
    const std::optional<int> theirs = match.score(rival_of(own));
    if (friend_name.empty() || !theirs) return {};
    return Scores(device_).record({.game = friends_games, .points = *theirs, .detail = folded(friend_name)});
  });
}

Result<std::vector<memory::Played>> MemoryRecords::games() {
  MT_ASSIGN(const std::vector<Score> scores, Scores(device_).history(own_games));
  std::vector<memory::Played> games;
  std::ranges::transform(scores, std::back_inserter(games), played_in);
  return games;
}

Result<memory::Skill> MemoryRecords::skill() {
  MT_ASSIGN(const std::vector<memory::Played> all, games());
  return memory::progress_of(all).skill();
}

Result<memory::Skill> MemoryRecords::skill_of(std::string_view friend_name) {
  MT_ASSIGN(const std::vector<Score> scores, Scores(device_).history(friends_games));
  const std::string name = folded(friend_name);
  memory::Mean mean;
  for (const Score& score : scores) {
    if (score.detail == name) mean.add(as_rating(score.points));
  }
  return mean.value();
}

Result<memory::Skill> MemoryRecords::goal() {
  MT_ASSIGN(const std::vector<Score> set, Scores(device_).history(goals));
  if (set.empty() || set.back().points <= 0) return memory::Skill();
  return as_rating(set.back().points);
}

Result<> MemoryRecords::set_goal(memory::Skill goal) {
  if (goal && (*goal < 1 || *goal > memory::best_rating))
    return fail(ErrorCode::invalid, "A goal is a skill from 1 to {}.", memory::best_rating);
  return Scores(device_).record({.game = goals, .points = goal.value_or(0)});
}

}  // namespace mythtrail::device
