// The screens of expeditions.
#pragma once

#include <memory>

#include "client/screens/common/app.h"
#include "game/device/expeditions/expeditions.h"

namespace mythtrail::screens {

// The player's own trail, those of their groups, and their trophies.
std::unique_ptr<ui::Screen> expeditions_screen(App& app);

// A group's trails, the latest first, each with its board.
std::unique_ptr<ui::Screen> expedition_board_screen(App& app, const device::GroupId& group);

// Asks for a hero, begins an expedition and shows its trail.
void set_out(App& app, const device::TrailChoice& trail);

// The seven fights, and at the end the score.
std::unique_ptr<ui::Screen> expedition_screen(App& app, device::SavedExpedition saved);

// These lie above that screen. The first is for a run that is picking, and the second for one that is
// fighting.
std::unique_ptr<ui::Screen> expedition_pick_screen(App& app, device::SavedExpedition saved);
std::unique_ptr<ui::Screen> expedition_fight_screen(App& app, device::SavedExpedition saved);
// The hero, the relics and the deck.
std::unique_ptr<ui::Screen> expedition_pack_screen(App& app, expedition::Run run);

}  // namespace mythtrail::screens
