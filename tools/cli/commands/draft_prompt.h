// A person drafting at a terminal, on standard error as in fight_prompt.h.
#pragma once

#include "game/rules/draft/draft.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// Shows the next choices of a draft that is not done, and reads one. Empty for giving up. Fails only when
// standard input ends.
Result<std::optional<std::size_t>> ask_pick(Call& call, const drafting::Draft& draft);

}  // namespace mythtrail::cli
