#pragma once

#include "game/device/groups.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// Says them as a table, and sets the JSON key `groups`.
void show_groups(Call& call, const std::vector<device::Group>& groups);

}  // namespace mythtrail::cli
