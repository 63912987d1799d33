// How far a computer player gets on expeditions.
#include <chrono>
#include <map>

#include "game/rules/ai/match.h"
#include "game/rules/expedition/autoplay.h"
#include "game/rules/expedition/record.h"
#include "tools/bench/benchmarks.h"

namespace mythtrail::bench {
namespace {

struct WinsOfTries {
  int wins = 0;
  int tries = 0;

  void add(bool won) {
    wins += won ? 1 : 0;
    ++tries;
  }
};

// By the name of the row.
using WinTable = std::map<std::string, WinsOfTries>;

struct ExpeditionTallies {
  WinTable passed;
  WinTable fights;
  WinTable bosses;
  WinTable heroes;
  WinTable first_relics;

  void add(const expedition::Run& run) {
    for (std::size_t stage = 0; stage < expedition::stages.size(); ++stage) {
      const bool won = stage < run.wins();
      const std::string name = fmt::format("Fight {}", stage + 1);
      passed[name].add(won);
      if (stage > run.wins()) continue;
      fights[name].add(won);
      if (const expedition::Boss* boss = run.foes().at(stage).boss)
        bosses[fmt::format("{}: {}", name, boss->name)].add(won);
    }
    const bool won = run.phase() == expedition::Phase::won;
    heroes[run.hero().name].add(won);
    first_relics[std::string(run.relics().front()->name)].add(won);
  }
};

void report_wins(cli::Call& call, const char* key, const char* heading, const WinTable& table) {
  std::vector<std::vector<std::string>> rows = {{heading, "Tries", "Wins (95% interval)"}};
  for (const auto& [name, tally] : table) {
    call.json[key].push_back({{"name", name}, {"tries", tally.tries}, {"wins", tally.wins}});
    rows.push_back({name, std::to_string(tally.tries), ai::spell_share(tally.wins, tally.tries)});
  }
  call.table(rows);
}

Result<> measure_expeditions(cli::Call& call) {
  MT_ASSIGN(const int runs, call.number("--runs", 500, 1, 1'000'000));
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(const std::size_t player, call.choice("--player", {"medium", "easy", "greedy", "hard"}));
  const std::array levels{ai::Level::medium(), ai::Level::easy(), ai::Level::greedy(), ai::Level::hard()};

  using Milliseconds = std::chrono::duration<double, std::milli>;
  Milliseconds all_replays{};
  Milliseconds longest_replay{};
  ExpeditionTallies tallies;
  Rng rng(seed);
  for (int index = 0; index < runs; ++index) {
    expedition::Seeds seeds{rng.next()};
    seeds.luck = rng.next();
    const cards::Hero& hero = cards::heroes()[index % cards::heroes().size()];
    const expedition::Run run = expedition::played_out({seeds, hero}, levels.at(player), rng.next());
    tallies.add(run);

    const auto began = std::chrono::steady_clock::now();
    MT_TRY(expedition::replayed(expedition::record_of(run)));
    const Milliseconds took = std::chrono::steady_clock::now() - began;
    all_replays += took;
    longest_replay = std::max(longest_replay, took);
  }
  report_wins(call, "passed", "Of all who set out", tallies.passed);
  report_wins(call, "fights", "Of those who got there", tallies.fights);
  report_wins(call, "bosses", "Against a boss", tallies.bosses);
  report_wins(call, "heroes", "All fights, by hero", tallies.heroes);
  report_wins(call, "first_relics", "All fights, by first relic", tallies.first_relics);
  call.json["mean_replay_ms"] = all_replays.count() / runs;
  call.json["longest_replay_ms"] = longest_replay.count();
  call.say("A replay took {:.1f} ms on average, and {:.1f} at most.", all_replays.count() / runs,
           longest_replay.count());
  return {};
}

}  // namespace

cli::Command expedition_benchmark() {
  return {{"expedition",
           "How often a computer player gets through each fight of an expedition",
           {{"[--runs N]", "The heroes take turns; 500 by default"},
            {"[--player medium|easy|greedy|hard]", "medium by default"},
            {"[--seed S]", "1 by default"}}},
          measure_expeditions};
}

}  // namespace mythtrail::bench
