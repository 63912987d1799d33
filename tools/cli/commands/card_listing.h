// Cards as the commands list them.
#pragma once

#include "game/device/cards/collection.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// What `--rules` names.
Result<cards::Rules> rules_option(Call& call, cards::Rules otherwise = cards::Rules::classic);

// "3/2", or "spell".
[[nodiscard]] std::string strength_of(const cards::Card& card, cards::Rules rules);

// Says them as a table, and sets the JSON key `cards`. Copies are left out if there are none.
void show_cards(Call& call, const std::vector<device::OwnedCard>& listed, cards::Rules rules);

}  // namespace mythtrail::cli
