// How well the computer players do against each other.
#include "game/rules/ai/match.h"
#include "game/rules/cards/catalog.h"
#include "tools/bench/benchmarks.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

struct Pairing {
  std::string a;
  std::string b;
  fight::BySeat<ai::Level> levels;
};

Result<std::vector<Pairing>> ladder_pairings() {
  constexpr std::pair<const char*, const char*> names[] = {
      {"greedy", "random"}, {"easy", "random"}, {"greedy", "easy"}, {"medium", "easy"},
      {"medium", "greedy"}, {"hard", "random"}, {"hard", "greedy"}, {"hard", "medium"}};
  std::vector<Pairing> pairings;
  for (const auto& [a, b] : names) {
    Pairing& pairing = pairings.emplace_back(Pairing{a, b});
    MT_ASSIGN(pairing.levels[fight::Seat::a], ai::parse_level(a));
    MT_ASSIGN(pairing.levels[fight::Seat::b], ai::parse_level(b));
  }
  return pairings;
}

// A search against itself with one cut switched off.
std::vector<Pairing> cut_pairings(int iterations) {
  constexpr std::pair<const char*, bool ai::Cuts::*> cuts[] = {
      {"senseless moves", &ai::Cuts::senseless}, {"idle sacrifices", &ai::Cuts::idle_sacrifices}};
  const ai::Level level{ai::Level::Method::search, iterations};
  std::vector<Pairing> pairings;
  for (const auto& [name, cut] : cuts) {
    ai::Level uncut = level;
    uncut.cuts.*cut = false;
    pairings.push_back(
        {fmt::format("ismcts:{}", iterations), fmt::format("the same with {}", name), {level, uncut}});
  }
  return pairings;
}

Result<> measure_strength(cli::Call& call) {
  ai::Match match{{cards::starter_deck(), cards::starter_deck()}};
  MT_ASSIGN(match.games, call.number("--games", 1000, 1, 1'000'000));
  MT_ASSIGN(match.seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(const std::size_t rules, call.choice("--rules", {"classic", "duel", "standard"}));
  match.rules = static_cast<cards::Rules>(rules);
  MT_ASSIGN(const int iterations, call.number("--cuts", 1, 1, ai::max_iterations));
  MT_ASSIGN(const std::vector<Pairing> pairings,
            call.has("--cuts") ? cut_pairings(iterations) : ladder_pairings());

  std::vector<std::vector<std::string>> rows = {{"Player", "Against", "Wins (95% interval)", "Draws"}};
  for (const Pairing& pairing : pairings) {
    call.progress(fmt::format("{} against {}", pairing.a, pairing.b));
    MT_ASSIGN(const ai::Score score, ai::play(match, pairing.levels));
    const int wins = score.wins[fight::Seat::a];
    call.json["matches"].push_back({{"a", pairing.a},
                                    {"b", pairing.b},
                                    {"games", match.games},
                                    {"a_wins", wins},
                                    {"draws", score.draws}});
    rows.push_back({pairing.a, pairing.b, ai::spell_share(wins, match.games), std::to_string(score.draws)});
  }
  call.json["peak_mebibytes"] = peak_mebibytes();
  call.table(rows);
  call.say("{} each. The process peaked at {:.1f} MiB.", cli::counted(match.games, "game"), peak_mebibytes());
  return {};
}

}  // namespace

cli::Command strength_benchmark() {
  return {{"strength",
           "How often each computer player beats the others",
           {{"[--games N]", "For each pair; 1000 by default"},
            {"[--rules classic|duel|standard]", "classic by default"},
            {"[--seed S]", "1 by default"},
            {"[--cuts ITERATIONS]",
             "Instead, what each kind of move that the search skips is worth at this budget"}}},
          measure_strength};
}

}  // namespace mythtrail::bench
