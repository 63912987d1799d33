#include "tools/cli/frame/call.h"

namespace mythtrail::bench {

// Each is defined in the file of its name.
cli::Command ai_benchmark();
cli::Command strength_benchmark();
cli::Command balance_benchmark();

}  // namespace mythtrail::bench

int main(int argc, char** argv) {
  using namespace mythtrail;
  const std::vector<cli::Command> benchmarks = {
      bench::ai_benchmark(),
      bench::strength_benchmark(),
      bench::balance_benchmark(),
  };
  return cli::run_program({"mythtrail-bench", "Measures Mythtrail on this machine."}, benchmarks, argc, argv);
}
