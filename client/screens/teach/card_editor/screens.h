// Making cards.
#pragma once

#include "client/screens/common/cards/card_view.h"

namespace mythtrail::screens {

// The author's own cards, to add to, change and delete.
std::unique_ptr<ui::Screen> card_shelf_screen(App& app);

// Opens the editor on a quest's card, whose pictures are among `files`. `on_change` hears every change. The
// card that it gets has passed cards::check(), and keeps its id.
void edit_card(App& app, cards::Card card, std::function<void(const cards::Card&)> on_change,
               CardView::Files files = {});

}  // namespace mythtrail::screens
