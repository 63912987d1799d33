// How fast the computer player searches.
#include "game/posix/cores.h"
#include "game/rules/ai/match.h"
#include "game/rules/ai/options.h"
#include "game/rules/ai/playout.h"
#include "game/rules/ai/worlds.h"
#include "game/rules/cards/catalog.h"
#include "tools/bench/benchmarks.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

using Positions = std::vector<fight::View>;

// Every position with a choice to make, from the opening to the last blow of a few fights.
Result<Positions> positions_to_search(cards::Rules rules) {
  const ai::Match match{{cards::starter_deck(), cards::starter_deck()}, rules, 2};
  Positions positions;
  for (int game = 0; game < match.games; ++game) {
    MT_ASSIGN(fight::Fight fight, match.start(game));
    ai::Computer player = match.player(game, fight::Seat::a, ai::Level::greedy());
    while (!fight.state().over()) {
      const fight::View view = fight.view(fight.state().to_move);
      fight::MoveList options;
      ai::list_options(view.state, view.faces, {}, options);
      if (options.size() > 1) positions.push_back(view);
      MT_TRY(fight.play(player.choose(view)));
    }
  }
  return positions;
}

struct Pace {
  std::int64_t moves = 0;
  double seconds = 0;
  double longest_seconds = 0;

  void add(std::int64_t more_moves, double more_seconds) {
    moves += more_moves;
    seconds += more_seconds;
    longest_seconds = std::max(longest_seconds, more_seconds);
  }
  [[nodiscard]] double moves_a_second() const { return static_cast<double>(moves) / seconds; }
};

// The search's own deals and playouts, with no tree.
void time_playouts(const fight::View& view, int playouts, Rng& rng, Pace& pace) {
  std::int64_t moves = 0;
  const double seconds = seconds_of([&] {
    ai::Worlds worlds(view);
    for (int i = 0; i < playouts; ++i) {
      fight::State state = worlds.deal(rng);
      moves += ai::finish(state, worlds.faces(), rng);
    }
  });
  pace.add(moves, seconds);
}

void time_search(const fight::View& view, const ai::Level& level, int threads, Rng& rng, Pace& pace) {
  ai::Computer computer(level, rng.next());
  const ai::Means means = posix::cores(threads);
  const double seconds = seconds_of([&] { static_cast<void>(computer.choose(view, means)); });
  pace.add(computer.effort().moves, seconds);
}

Result<> measure_search(cli::Call& call) {
  ai::Level level = ai::Level::hard();
  MT_ASSIGN(level.iterations, call.number("--iterations", level.iterations, 1, ai::max_iterations));
  MT_ASSIGN(const int threads, call.number("--threads", 2, 1, 256));
  MT_ASSIGN(const int rounds, call.number("--rounds", 5, 1, 1000));
  MT_ASSIGN(const Positions positions, positions_to_search(cards::Rules::classic));
  MT_ASSIGN(const Positions standard_positions, positions_to_search(cards::Rules::standard));

  Rng rng(1);
  std::vector<double> bare, searched, shared, of_bare, speed_up, standard, of_classic;
  double longest_seconds = 0;
  for (int round = 1; round <= rounds; ++round) {
    call.progress(fmt::format("Round {} of {}", round, rounds));
    // They take turns at each position, so that a busy moment on the machine slows them alike.
    Pace playouts, one, many, under_standard;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const fight::View& view = positions[i];
      time_search(standard_positions[i % standard_positions.size()], level, 1, rng, under_standard);
      time_playouts(view, level.iterations, rng, playouts);
      time_search(view, level, 1, rng, one);
      time_search(view, level, threads, rng, many);
    }
    bare.push_back(playouts.moves_a_second());
    searched.push_back(one.moves_a_second());
    shared.push_back(many.moves_a_second());
    of_bare.push_back(searched.back() / bare.back());
    speed_up.push_back(shared.back() / searched.back());
    standard.push_back(under_standard.moves_a_second());
    of_classic.push_back(standard.back() / searched.back());
    longest_seconds = std::max(longest_seconds, one.longest_seconds);
  }

  std::vector<std::vector<std::string>> rows = {{"", "Median", "Range"}};
  const auto report = [&](const char* key, std::string label, const std::vector<double>& samples,
                          double unit) {
    const auto [low, high] = std::ranges::minmax(samples);
    call.json[key] = median(samples);
    rows.push_back({std::move(label), fmt::format("{:.2f}", median(samples) / unit),
                    fmt::format("{:.2f} to {:.2f}", low / unit, high / unit)});
  };
  report("playout_moves_per_second", "Bare playouts, million moves a second", bare, 1e6);
  report("search_moves_per_second", "Search on one thread, million moves a second", searched, 1e6);
  report("threaded_moves_per_second",
         fmt::format("Search on {}, million moves a second", cli::counted(threads, "thread")), shared, 1e6);
  report("search_to_playouts", "Search / bare playouts", of_bare, 1);
  report("thread_speed_up", fmt::format("{} / one", cli::counted(threads, "thread")), speed_up, 1);
  report("standard_moves_per_second", "Standard rules on one thread, million moves a second", standard, 1e6);
  report("standard_to_classic", "Standard / classic", of_classic, 1);
  call.json["longest_move_seconds"] = longest_seconds;
  call.json["peak_mebibytes"] = peak_mebibytes();

  call.say("{} positions, {} iterations each, {}.", positions.size(), level.iterations,
           cli::counted(rounds, "round"));
  call.table(rows);
  call.say("The longest move on one thread took {:.0f} ms. The process peaked at {:.1f} MiB.",
           longest_seconds * 1000, peak_mebibytes());
  return {};
}

}  // namespace

cli::Command ai_benchmark() {
  return {{"ai",
           "How fast the computer player searches",
           {{"[--iterations N]", "For each position; those of `hard` by default"},
            {"[--threads T]", "To compare with one thread; 2 by default"},
            {"[--rounds N]", "5 by default"}}},
          measure_search};
}

}  // namespace mythtrail::bench
