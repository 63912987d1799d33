#include "client/screens/play/cards/deck_offer.h"

#include <algorithm>

#include "client/screens/play/cards/screens.h"
#include "client/ui/dialog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

void DeckOffer::refresh() {
  if (auto chosen = device::Decks(app_.device).chosen(); app_.stage.check(chosen)) deck_ = std::move(*chosen);
}

void DeckOffer::draw(ui::Frame& frame, Rect area, const std::string& id, const cards::Card& card) {
  if (std::ranges::count(deck_.deck.cards, card) == 0) {
    return ui::button(frame, area, {.id = id, .label = tr("Put in my deck"), .tone = Tone::navy},
                      [this, card] { put_in(card); });
  }
  frame.mark("in-deck", area);
  frame.text(
      tr("In your deck"), area,
      look::centred({.font = paint::Font::bold, .size = 24, .color = theme::gold, .outline = theme::navy}));
}

void DeckOffer::put_in(const cards::Card& card) {
  if (deck_.deck.cards.size() >= cards::max_deck_size) {
    return ui::ask(app_.stage,
                   {tr("Your deck is full"),
                    tr("Take a card out to make room for {}.", cards::shown_name(card)), tr("Edit")},
                   [this] { app_.stage.push(deck_editor_screen(app_, deck_.id)); });
  }
  device::OwnedDeck edited = deck_;
  edited.deck.cards.push_back(card);
  if (app_.stage.check(device::Decks(app_.device).save(edited))) app_.stage.play("draw");
  refresh();
}

}  // namespace mythtrail::screens
