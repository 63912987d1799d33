#pragma once

#include "game/device/groups/waiting.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// Says them as a table, and sets the JSON key `groups`.
void show_groups(Call& call, const std::vector<device::Group>& groups);

// Sets the JSON key `waiting`.
void describe_waiting(Call& call, const std::vector<device::WaitingPlayer>& waiting);
// The same, and says them as a table if there are any.
void show_waiting(Call& call, const std::vector<device::WaitingPlayer>& waiting);

// Tells a device that is a copy what it can do, and sets the JSON key `copy` if it is one.
Result<> warn_if_copy(Call& call, device::Device& device);

// A command that takes the parameter GROUP.
template <auto Run>
Result<> on_group(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  return Run(call, device, group);
}

}  // namespace mythtrail::cli
