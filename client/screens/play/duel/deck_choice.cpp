#include "client/screens/play/duel/deck_choice.h"

#include <fmt/format.h>

#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

void draw_deck_option(App& app, ui::Frame& frame, Rect& column, DeckChoice& choice,
                      const DeckChoice::Option& option, int number) {
  constexpr paint::TextStyle name_style = look::sized(look::heading, 28);
  constexpr paint::TextStyle why_style = look::sized(look::fault, 19);
  const device::OwnedDeck& owned = option.owned;
  const bool allowed = option.faults.empty();
  const bool chosen = choice.chosen() == &owned;
  const double gap = frame.pick(16, 8);
  const double side = frame.pick(72, 48);
  const paint::Size sign =
      allowed ? frame.pick(paint::Size{52, 52}, {34, 34}) : frame.pick(paint::Size{130, 50}, {44, 44});
  const double width = column.w - side - sign.w - 4 * gap;
  const std::string count =
      allowed ? tr_n("{} card", "{} cards", std::ssize(owned.deck.cards)) : tr("Not allowed in this duel");
  const double name_height = frame.text_height(owned.deck.name, name_style, width);
  const double words_height = name_height + frame.text_height(count, look::aside, width);
  const double head_height = std::max(side, words_height) + frame.pick(24, 14);
  const std::string why = fmt::format("{}", fmt::join(option.faults, "\n"));
  const double why_height = allowed ? 0 : frame.text_height(why, why_style, column.w - 2 * gap);

  Rect row = column.cut_top(head_height + (allowed ? 0 : why_height + 12), frame.pick(10, 8));
  ui::panel(frame, row, paint::Panel::paper, {.tint = chosen ? paint::Color::rgb(0xD9F2C8) : theme::white});
  frame.target({.id = fmt::format("deck-{}", number),
                .area = row,
                .enabled = allowed,
                .on_tap = [&choice, id = owned.id] { choice.choose(id); },
                .chosen = chosen});
  row = row.inset(gap, 0);
  Rect head = row.cut_top(head_height);
  const Rect cover = head.cut_left(side, gap).middle({side, side});
  const ui::Pose pose{.opacity = allowed ? 1 : 0.5};
  const cards::Card* card = cover_of(owned.deck);
  card ? CardView(app).token(frame, *card, cover, pose) : card_back(frame, cover.inset(side * 0.15, 0), pose);
  Rect words = head.cut_left(width, gap).middle({width, words_height});
  frame.text(owned.deck.name, words.cut_top(name_height), name_style);
  frame.text(count, words, look::aside);
  const Rect place = Rect::around(head.centre(), sign);
  if (chosen) ui::emblem(frame, place, Symbol::check, theme::green);
  if (allowed) return;
  ui::button(frame, place,
             {fmt::format("fix-{}", number), frame.pick(tr("Fix it"), ""), Symbol::pencil, Tone::navy},
             [&app, id = owned.id] { app.stage.push(deck_editor_screen(app, id)); });
  frame.text(why, row.cut_top(why_height), why_style);
}

}  // namespace

Result<> DeckChoice::refresh(const device::DuelOptions& terms) {
  MT_ASSIGN(const auto decks, device::Decks(device_).list());
  MT_ASSIGN(const device::OwnedDeck in_use, device::Decks(device_).chosen());
  options_.clear();
  for (const device::OwnedDeck& owned : decks)
    options_.push_back({owned, device::deck_faults(owned.deck, terms)});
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

void draw_deck_choice(App& app, ui::Frame& frame, Rect area, DeckChoice& choice, ui::Scroll& scroll,
                      const ui::ColumnContent& head, const ui::ButtonAction& start) {
  draw_start(frame, area, start);
  ui::scrolling(frame, area, "duel-decks", scroll, [&](Rect& column) {
    head(column);
    int number = 0;
    for (const DeckChoice::Option& option : choice.options())
      draw_deck_option(app, frame, column, choice, option, ++number);
  });
}

void draw_start(ui::Frame& frame, Rect& area, const ui::ButtonAction& start) {
  const Rect foot = area.cut_bottom(frame.pick(68, 48), frame.pick(10, 4));
  ui::button(frame, foot.middle({frame.pick(320, 400), foot.h}), start.look, start.on_tap);
}

void draw_term_switch(ui::Frame& frame, Rect& column, const std::string& id, const std::string& label,
                      bool on, ui::Action on_tap) {
  ui::toggle(frame, column.cut_top(frame.pick(56, ui::least_target_side), frame.pick(8, 2)), id, label, on,
             theme::ink, std::move(on_tap));
}

}  // namespace mythtrail::screens
