#pragma once

#include "client/screens/common/look.h"
#include "game/device/cards/decks.h"

namespace mythtrail::screens {

// The button that puts a card which the player has just won into the deck that they fight with.
class DeckOffer {
 public:
  explicit DeckOffer(App& app) : app_(app) {}

  void refresh();

  [[nodiscard]] static double height(const ui::Frame& frame) { return frame.pick(54, ui::least_target_side); }
  void draw(ui::Frame& frame, Rect area, const std::string& id, const cards::Card& card);

 private:
  void put_in(const cards::Card& card);

  App& app_;
  device::OwnedDeck deck_;
};

}  // namespace mythtrail::screens
