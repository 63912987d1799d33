#include "client/screens/play/duel/deck_choice.h"

#include <fmt/format.h>

#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {

Result<> DeckChoice::refresh() {
  MT_ASSIGN(const auto decks, device::Decks(device_).list());
  MT_ASSIGN(const device::OwnedDeck in_use, device::Decks(device_).chosen());
  options_.clear();
  for (const device::OwnedDeck& owned : decks)
    options_.push_back({owned, cards::deck_faults(owned.deck.cards, cards::Rules::duel)});
  std::ranges::stable_partition(options_, [](const Option& option) { return option.faults.empty(); });
  if (!chosen()) chosen_ = allowed(in_use.id) ? in_use.id : options_.front().owned.id;
  return {};
}

void DeckChoice::choose(device::DeckId id) {
  if (allowed(id)) chosen_ = id;
}

const device::OwnedDeck* DeckChoice::allowed(std::optional<device::DeckId> id) const {
  const auto found = std::ranges::find(options_, id, [](const Option& option) { return option.owned.id; });
  return found != options_.end() && found->faults.empty() ? &found->owned : nullptr;
}

void draw_deck_choice(App& app, ui::Frame& frame, Rect area, DeckChoice& choice, ui::Scroll& scroll) {
  ui::scrolling(frame, area, "duel-decks", scroll, [&](Rect& column) {
    int number = 0;
    for (const auto& [owned, faults] : choice.options()) {
      const std::string why = fmt::format("{}", fmt::join(faults, "\n"));
      const paint::TextStyle why_style = look::sized(look::fault, 19);
      const double why_height = faults.empty() ? 0 : frame.text_height(why, why_style, column.w - 36) + 12;
      Rect row = column.cut_top(96 + why_height, 10);
      const bool chosen = choice.chosen() == &owned;
      ui::panel(frame, row, paint::Panel::paper,
                {.tint = chosen ? paint::Color::rgb(0xD9F2C8) : theme::white});
      frame.target({.id = fmt::format("deck-{}", ++number),
                    .area = row,
                    .enabled = faults.empty(),
                    .on_tap = [&choice, id = owned.id] { choice.choose(id); }});
      frame.text(why, row.cut_bottom(why_height).inset(18, 0).moved({0, -6}), why_style);

      row = row.inset(16, 12);
      const Rect cover = row.cut_left(row.h, 16);
      const ui::Pose pose{.opacity = faults.empty() ? 1 : 0.5};
      const cards::Card* card = cover_of(owned.deck);
      card ? CardView(app).token(frame, *card, cover, pose) : card_back(frame, cover.inset(11, 0), pose);
      if (chosen) ui::emblem(frame, row.cut_right(52, 8).middle({52, 52}), Symbol::check, theme::green);
      if (!faults.empty()) {
        ui::button(frame, row.cut_right(130, 8).middle({130, 50}),
                   {fmt::format("fix-{}", number), tr("Fix it"), Symbol::pencil, Tone::navy},
                   [&app, id = owned.id] { app.stage.push(deck_editor_screen(app, id)); });
      }
      frame.text(faults.empty() ? tr_n("{} card", "{} cards", std::ssize(owned.deck.cards))
                                : tr("Not allowed in a duel"),
                 row.cut_bottom(30), look::aside);
      frame.text(owned.deck.name, row, look::sized(look::heading, 28));
    }
  });
}

}  // namespace mythtrail::screens
