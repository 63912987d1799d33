#include "client/screens/play/cards/offer_view.h"

#include <algorithm>

#include "client/ui/layout.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

void draw_enlargeable(ui::Frame& frame, Rect area, const CardView& view, std::string id,
                      const cards::Card& card) {
  view.card(frame, card, area);
  frame.target({.id = std::move(id), .area = area, .on_tap = [view, card] { view.enlarge(card); }});
}

struct OfferedAreas {
  Rect card;
  Rect button;
};

OfferedAreas side_by_side(const ui::Frame& frame, Rect room, int place, int count) {
  const double gap = frame.pick(40, 10);
  const double foot = frame.pick(60, ui::least_target_side);
  const paint::Size size = paint::card_size(
      std::floor(std::min(room.column(0, count, gap).w, (room.h - foot - gap - 6) / paint::card_aspect)));
  Rect stack = room.column(place, count, gap).middle({size.w, size.h + gap + foot});
  const Rect card = stack.cut_top(size.h, gap);
  return {card, stack};
}

// Three cards abreast would be too small to read on an upright phone.
OfferedAreas draw_offered_row(ui::Frame& frame, Rect room, int place, int count, const cards::Card& card) {
  constexpr double margin = 8;
  constexpr double gap = 6;
  room.h = std::min(room.h, count * (230 + gap) - gap);
  Rect row = room.row(place, count, gap);
  ui::panel(frame, row, paint::Panel::paper);
  row = row.inset(margin);
  const paint::Size size = paint::card_size(std::floor(row.h / paint::card_aspect));
  const Rect picture = row.cut_left(size.w, 10).middle(size);
  Rect foot = row.cut_bottom(ui::least_target_side);
  const Rect button = foot.cut_right(foot.w * 0.68, 4);
  if (const cards::Tribe tribe = cards::design_of(card).tribe; tribe != cards::Tribe::none)
    frame.text(cards::name_of(tribe), foot, look::aside);
  frame.paragraph(cards::shown_name(card), row, look::name);
  paint::TextStyle style = look::sized(look::body, 20);
  style.vertical = paint::Align::start;
  style.leading = 0;
  frame.text(cards::rules_text(card, cards::Rules::standard), row, style);
  return {picture, button};
}

}  // namespace

void draw_offer(ui::Frame& frame, Rect room, const CardView& view, std::span<const cards::Card* const> offer,
                const std::function<ui::Action(std::size_t place)>& taking) {
  const int count = static_cast<int>(offer.size());
  for (int place = 0; place < count; ++place) {
    const cards::Card& card = *offer[place];
    const OfferedAreas areas = frame.narrow() ? draw_offered_row(frame, room, place, count, card)
                                              : side_by_side(frame, room, place, count);
    draw_enlargeable(frame, areas.card, view, fmt::format("offer-{}", place + 1), card);
    draw_take_button(frame, areas.button, place, cards::shown_name(card), taking(place));
  }
}

void draw_take_button(ui::Frame& frame, Rect area, std::size_t place, const std::string& name,
                      ui::Action on_tap) {
  ui::button(frame, area,
             {.id = fmt::format("pick-{}", place + 1),
              .label = tr("Take"),
              .symbol = Symbol::check,
              .name = tr("Take {}", name)},
             std::move(on_tap));
}

void draw_card_grid(ui::Frame& frame, Rect& column, const CardView& view, std::vector<cards::Card> cards) {
  std::ranges::stable_sort(
      cards, {}, [](const cards::Card& card) { return cards::stars(card, cards::Rules::standard); });
  const ui::Grid cells{
      .least_width = frame.pick(128, 84), .aspect = paint::card_aspect, .gap = frame.pick(22, 10)};
  ui::grid(column, cells, cards.size(), [&](std::size_t index, Rect cell) {
    draw_enlargeable(frame, cell, view, fmt::format("card-{}", index + 1), cards[index]);
  });
}

}  // namespace mythtrail::screens
