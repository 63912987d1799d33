// Which duel the player is looking at. It is stored, so that the duel opens again after a restart.
#pragma once

#include "client/screens/common/app.h"
#include "game/device/duels/duel_types.h"

namespace mythtrail::screens {

void note_on_screen(App& app, const std::optional<device::DuelId>& duel);
// Just now, or when the game last stopped.
[[nodiscard]] bool is_on_screen(App& app, const device::DuelId& duel);

// Closes the top screen, which shows `duel`.
void leave_duel(App& app, const device::LiveDuel& duel);

}  // namespace mythtrail::screens
