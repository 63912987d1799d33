#include "tools/bench/benchmarks.h"

int main(int argc, char** argv) {
  using namespace mythtrail;
  const std::vector<cli::Command> benchmarks = {
      bench::ai_benchmark(),         bench::strength_benchmark(), bench::balance_benchmark(),
      bench::meta_benchmark(),       bench::sync_benchmark(),     bench::relay_benchmark(),
      bench::duel_benchmark(),       bench::map_benchmark(),      bench::geogame_benchmark(),
      bench::results_benchmark(),    bench::crowd_benchmark(),    bench::memory_benchmark(),
      bench::space_math_benchmark(), bench::bosses_benchmark(),   bench::expedition_benchmark(),
      bench::links_benchmark(),      bench::class_benchmark(),
  };
  return cli::run_program({"mythtrail-bench", "Measures Mythtrail on this machine."}, benchmarks, argc, argv);
}
