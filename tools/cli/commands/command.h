#pragma once

#include "tools/cli/frame/call.h"

namespace mythtrail::cli {

// Every command of mythtrail-cli, in the order of --help.
std::vector<Command> all_commands();

}  // namespace mythtrail::cli
