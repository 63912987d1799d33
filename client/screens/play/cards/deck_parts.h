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

struct HeroTap {
  std::string id;
  ui::Action action;
};
// Every hero, with their power and the tribe that it suits. `tap_of` takes a place in cards::heroes().
void draw_hero_choice(App& app, ui::Frame& frame, Rect area, ui::Scroll& scroll,
                      const std::function<HeroTap(std::size_t)>& tap_of);

}  // namespace mythtrail::screens
