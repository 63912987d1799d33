// A person fighting at a terminal. The fight is shown on standard error, so it can be played with --json too.
#pragma once

#include "game/rules/ai/level.h"
#include "game/rules/fight/fight.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// The computer player that `option` names as `who`, or none for `human`. Anything else is wrong usage.
Result<std::optional<ai::Level>> level_of(Call& call, std::string_view option, std::string_view who);

// As the player in the seat `reader` may know them. The other goes by `rival_name`.
void tell_events(Call& call, const fight::Fight& fight, const fight::Events& events, fight::Seat reader,
                 std::string_view rival_name);

// Shows the table to the player to move, and reads their choice among the legal moves and giving up. Fails
// only when standard input ends.
Result<fight::Move> ask_move(Call& call, const fight::Fight& fight, std::string_view rival_name);

}  // namespace mythtrail::cli
