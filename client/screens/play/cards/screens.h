// The screens of the card game outside a fight.
#pragma once

#include <memory>

#include "client/screens/common/app.h"
#include "game/device/cards/decks.h"

namespace mythtrail::screens {

std::unique_ptr<ui::Screen> collection_screen(App& app);
std::unique_ptr<ui::Screen> decks_screen(App& app);
std::unique_ptr<ui::Screen> deck_editor_screen(App& app, device::DeckId id);
std::unique_ptr<ui::Screen> market_screen(App& app);
// Shows a sealed booster, which a tap opens.
std::unique_ptr<ui::Screen> booster_screen(App& app);
std::unique_ptr<ui::Screen> glossary_screen(App& app);

}  // namespace mythtrail::screens
