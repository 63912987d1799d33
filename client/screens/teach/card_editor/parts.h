// What the screens of this folder open for each other.
#pragma once

#include "client/screens/teach/card_editor/screens.h"
#include "client/ui/widgets.h"

namespace mythtrail::screens {

struct CardEditing {
  cards::Card card;
  std::function<void(const cards::Card&)> on_change;
  CardView::Files files;
  ui::Action on_delete;  // For a card of the shelf. Any other can be replaced by one of those.
};

std::unique_ptr<ui::Screen> card_editor_screen(App& app, CardEditing editing);

// Each of these closes before it calls back.
std::unique_ptr<ui::Screen> shelf_choice_screen(App& app, std::function<void(const cards::Card&)> on_chosen);
std::unique_ptr<ui::Screen> card_picture_screen(App& app, bool emblems_first,
                                                std::function<void(std::string_view id)> on_chosen);

}  // namespace mythtrail::screens
