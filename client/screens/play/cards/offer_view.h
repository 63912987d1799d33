// A few cards, of which the player takes one.
#pragma once

#include <span>

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/look.h"

namespace mythtrail::screens {

// Fills `room` with the cards `offer-N` and their buttons `pick-N`. `taking` gives the action for a place.
void draw_offer(ui::Frame& frame, Rect room, const CardView& view, std::span<const cards::Card* const> offer,
                const std::function<ui::Action(std::size_t place)>& taking);

// The button `pick-N` for whatever has this name.
void draw_take_button(ui::Frame& frame, Rect area, std::size_t place, const std::string& name,
                      ui::Action on_tap);

// Cuts rows of the cards `card-N` off the top of `column`, the cheapest first.
void draw_card_grid(ui::Frame& frame, Rect& column, const CardView& view, std::vector<cards::Card> cards);

}  // namespace mythtrail::screens
