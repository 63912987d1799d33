#pragma once

#include "tools/cli/frame/call.h"

namespace mythtrail::bench {

// Each is defined in the file of its name, and has a row in main.cpp.
cli::Command ai_benchmark();
cli::Command strength_benchmark();
cli::Command balance_benchmark();
cli::Command bosses_benchmark();
cli::Command meta_benchmark();
cli::Command expedition_benchmark();
cli::Command sync_benchmark();
cli::Command relay_benchmark();
cli::Command links_benchmark();
cli::Command class_benchmark();
cli::Command duel_benchmark();
cli::Command geogame_benchmark();
cli::Command map_benchmark();
cli::Command crowd_benchmark();
cli::Command space_math_benchmark();
cli::Command results_benchmark();
cli::Command memory_benchmark();

}  // namespace mythtrail::bench
