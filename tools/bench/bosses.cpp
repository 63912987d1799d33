// How often the starter deck beats the enemy of each fight in a quest.
#include "game/posix/disk/files.h"
#include "game/rules/ai/match.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/files/document.h"
#include "game/rules/quest/enemy_deck.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/stations/types.h"
#include "tools/bench/benchmarks.h"

namespace mythtrail::bench {
namespace {

// The player has seat a, and the two start in turn.
Result<int> wins_against(const quest::Fight& boss, ai::Level player, int games, Rng seeds) {
  MT_ASSIGN(ai::Level level, ai::parse_level(quest::name_of(boss.level)));
  level.time_cap.reset();
  player.time_cap.reset();
  fight::Setup setup{.decks = {{cards::starter_deck(), quest::enemy_deck(boss)}},
                     .opening = {.rules = cards::Rules::standard}};
  if (boss.trick) setup.opening.perks[fight::Seat::b] = boss.trick->perks;
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    setup.seed = seeds.next();
    setup.opening.starter = game % 2 == 0 ? fight::Seat::a : fight::Seat::b;
    MT_ASSIGN(fight::Fight played, fight::Fight::start(setup));
    ai::Computer own(player, seeds.next());
    ai::Computer rival(level, seeds.next());
    ai::play_out(played, own, rival);
    if (played.state().winner() == fight::Seat::a) ++wins;
  }
  return wins;
}

Result<std::vector<quest::Quest>> quests_to_measure(const cli::Call& call) {
  if (!call.has("--quest")) return quest::built_in_quests();
  const std::string& file = call.text("--quest");
  MT_ASSIGN(const Bytes bytes, posix::read_file(file, files::max_document_bytes));
  MT_ASSIGN(quest::Quest read, quest::read_unfinished_quest(bytes, file));
  return std::vector{std::move(read)};
}

Result<> measure_bosses(cli::Call& call) {
  const Result<ai::Level> player = ai::parse_level(call.text_or("--as", "medium"));
  if (!player) return call.misuse(player.error().message);
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(const int games, call.number("--games", 200, 1, 1'000'000));
  MT_ASSIGN(const std::vector<quest::Quest> quests, quests_to_measure(call));

  call.json["bosses"] = cli::Json::array();
  std::vector<std::vector<std::string>> rows = {
      {"Enemy", "Level", "Games", "The starter deck wins (95% interval)"}};
  for (const quest::Quest& each : quests) {
    for (const quest::Station& station : each.stations) {
      const quest::Fight* boss = quest::value_of<quest::EnemyField>(station);
      if (boss == nullptr) continue;
      call.progress(boss->enemy);
      MT_ASSIGN(const int wins, wins_against(*boss, *player, games, Rng(seed)));
      const std::string level(quest::name_of(boss->level));
      call.json["bosses"].push_back(
          {{"name", boss->enemy}, {"level", level}, {"games", games}, {"wins", wins}});
      rows.push_back({boss->enemy, level, std::to_string(games), ai::spell_share(wins, games)});
    }
  }
  call.table(rows);
  return {};
}

}  // namespace

cli::Command bosses_benchmark() {
  return {{"bosses",
           "How often the starter deck beats each enemy of a quest, with that enemy's level, deck and trick",
           {{"[--quest FILE]", "A quest file; the built-in quests by default"},
            {"[--as WHO]", "Who plays the starter deck; medium by default"},
            {"[--games N]", "Against each enemy; 200 by default"},
            {"[--seed S]", "1 by default"}}},
          measure_bosses};
}

}  // namespace mythtrail::bench
