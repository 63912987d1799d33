// Looking through cards: the filters and the grid that the collection and the deck editor share.
#pragma once

#include "client/ui/text_field.h"
#include "client/ui/widgets.h"
#include "game/device/cards/collection.h"

namespace mythtrail::screens {

class FilterBar {
 public:
  // Cuts its rows from the top of `room`. A change scrolls `results` to the top. A phone shows the prices
  // only after a tap on "by-stars", and the tribes and "only-new" after one on "by-tribe".
  void draw(ui::Frame& frame, paint::Rect& room, device::CardFilter& filter, ui::Scroll& results);

 private:
  void draw_price_switch(ui::Frame& frame, paint::Rect area, device::CardFilter& filter);
  void draw_prices(ui::Frame& frame, paint::Rect area, int rows, device::CardFilter& filter);
  void draw_tribe_switch(ui::Frame& frame, paint::Rect area, device::CardFilter& filter);
  void draw_tribes(ui::Frame& frame, paint::Rect& room, device::CardFilter& filter);

  // The row that a phone has unfolded.
  enum class Unfolded : std::uint8_t { nothing, prices, tribes };

  ui::TextField search_{60};
  device::CardFilter last_;
  Unfolded unfolded_ = Unfolded::nothing;
};

// Cuts rows of `count` card-shaped cells from the top of `column`, and calls `draw` for each.
void card_grid(const ui::Frame& frame, paint::Rect& column, std::size_t count,
               const std::function<void(std::size_t, paint::Rect)>& draw);

// A small pill on the lower edge of a card.
void card_tag(ui::Frame& frame, paint::Rect card, paint::Color color, const std::string& label);
// One on its upper edge, that says "New!".
void new_card_tag(ui::Frame& frame, paint::Rect card);

}  // namespace mythtrail::screens
