#pragma once

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/look.h"
#include "client/ui/layout.h"
#include "game/device/cards/decks.h"
#include "game/device/duels/duel_types.h"

namespace mythtrail::screens {

// The player's decks, as the terms of a duel see them.
class DeckChoice {
 public:
  struct Option {
    device::OwnedDeck owned;
    std::vector<std::string> faults;  // What the rules forbid, each with its remedy.
  };

  explicit DeckChoice(device::Device& device) : device_(device) {}

  // Keeps the choice while it is allowed. The first choice is the deck in use, or else any that is allowed.
  Result<> refresh(const device::DuelOptions& terms);

  // The allowed ones first.
  [[nodiscard]] const std::vector<Option>& options() const { return options_; }
  // A forbidden deck is not taken.
  void choose(device::DeckId id);
  // Null if no deck is allowed.
  [[nodiscard]] const device::OwnedDeck* chosen() const { return allowed(chosen_); }

 private:
  [[nodiscard]] const device::OwnedDeck* allowed(std::optional<device::DeckId> id) const;

  device::Device& device_;
  std::vector<Option> options_;
  std::optional<device::DeckId> chosen_;
};

// The list, on parchment, between `head` and the button `start`. Its rows are "deck-1" and so on.
void draw_deck_choice(App& app, ui::Frame& frame, Rect area, DeckChoice& choice, ui::Scroll& scroll,
                      const ui::ColumnContent& head, const ui::ButtonAction& start);
// Cuts the place of that button off the foot of `area`.
void draw_start(ui::Frame& frame, Rect& area, const ui::ButtonAction& start);
// A switch on parchment, for a `head`.
void draw_term_switch(ui::Frame& frame, Rect& column, const std::string& id, const std::string& label,
                      bool on, ui::Action on_tap);

}  // namespace mythtrail::screens
