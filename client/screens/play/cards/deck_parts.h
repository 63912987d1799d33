// What the deck editor shows of a deck as a whole.
#pragma once

#include "client/screens/common/look.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {

// A bar for each price, as high as the deck has cards of it.
void draw_cost_curve(ui::Frame& frame, Rect area, const cards::Deck& deck);

// Cuts a row with the hero's portrait, name and power off the top of `column`.
void draw_hero_row(App& app, ui::Frame& frame, Rect& column, const std::string& id, const cards::Hero& hero,
                   ui::Action on_tap);

// Opens the list of heroes, which closes before it calls back.
void choose_hero(App& app, std::function<void(const cards::Hero&)> on_chosen);

}  // namespace mythtrail::screens
