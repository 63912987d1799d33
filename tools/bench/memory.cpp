// What Memory's handicaps and turn limit do for simulated players.
#include "game/side/memory/trial.h"
#include "tools/bench/benchmarks.h"

namespace mythtrail::bench {
namespace {

constexpr memory::Recall good_recall{90, 3};
constexpr std::array<memory::Recall, 6> other_recalls{
    {good_recall, {70, 8}, {55, 12}, {40, 20}, {25, 25}, {15, 30}}};

std::string wins_and_losses(const memory::Tally& tally, int games) {
  return fmt::format("{:.1f}% : {:.1f}%", 100.0 * tally.won / games, 100.0 * tally.lost / games);
}

Result<> measure_memory(cli::Call& call) {
  MT_ASSIGN(const int games, call.number("--games", 10'000, 1, 1'000'000));
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 1, 0, UINT64_MAX));
  Rng rng(seed);
  const int good_skill = earned_skill(good_recall, games, rng);
  std::vector<std::vector<std::string>> rows{
      {"Notices", "Forgets", "Skill", "No handicap", "Handicap", "Turns together", "Cleared"}};
  for (const memory::Recall recall : other_recalls) {
    const int skill = earned_skill(recall, games, rng);
    const auto against_good = [&](memory::Fairness fairness) {
      return memory::trial({.fairness = fairness}, {{good_recall, recall}}, {{good_skill, skill}}, games,
                           rng);
    };
    const memory::Tally without = against_good(memory::Fairness::easy);
    const memory::Tally with = against_good(memory::Fairness::by_skill);
    const int cleared =
        memory::trial({.together = true}, {{recall, recall}}, {{skill, skill}}, games, rng).won;
    const int turns = memory::turns_allowed({{skill, skill}});
    rows.push_back({fmt::format("{}%", recall.notice), fmt::format("{}%", recall.forget),
                    std::to_string(skill), wins_and_losses(without, games), wins_and_losses(with, games),
                    std::to_string(turns), fmt::format("{:.0f}%", 100.0 * cleared / games)});
    call.json["players"].push_back({{"notice", recall.notice},
                                    {"forget", recall.forget},
                                    {"skill", skill},
                                    {"without", {{"good_wins", without.won}, {"wins", without.lost}}},
                                    {"with", {{"good_wins", with.won}, {"wins", with.lost}}},
                                    {"turns", turns},
                                    {"cleared", cleared}});
  }
  call.table(rows);
  call.say("Wins of the first row's player : wins of this one, in {} each.", cli::counted(games, "game"));
  return {};
}

}  // namespace

cli::Command memory_benchmark() {
  return {{"memory",
           "How close Memory's handicaps bring good and poor recall",
           {{"[--games N]", "For each figure; 10000 by default"}, {"[--seed S]", "1 by default"}}},
          measure_memory};
}

}  // namespace mythtrail::bench
