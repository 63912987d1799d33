#include "client/screens/common/cards/browser.h"

#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "game/rules/cards/price.h"

namespace mythtrail::screens {

using paint::Rect;

void FilterBar::draw(ui::Frame& frame, Rect& room, device::CardFilter& filter, ui::Scroll& results) {
  if (std::exchange(last_, filter) != filter) results.offset = 0;

  using Type = device::CardFilter::Type;
  constexpr double height = 52;
  constexpr double prices_width = 50.0 * cards::max_stars + 16;
  Rect row = room.cut_top(height, 12);
  const Rect prices = room.w > 1100 ? row.cut_right(prices_width, 16)
                                    : room.cut_top(height, 12).middle({prices_width + 120, height});

  const auto kind = [&](Type type, std::string id, std::string label, paint::Symbol symbol) {
    const bool on = filter.type == type;
    ui::button(frame, row.cut_right(168, 10),
               {std::move(id), std::move(label), on ? paint::Symbol::check : symbol,
                on ? ui::Tone::green : ui::Tone::navy},
               [&filter, type, on] { filter.type = on ? Type::any : type; });
  };
  kind(Type::spell, "only-spells", tr("Spells"), paint::Symbol::magic);
  kind(Type::monster, "only-monsters", tr("Monsters"), paint::Symbol::paw);
  search_.draw(frame, row, {.id = "search", .placeholder = tr("Search"), .on_change = [this, &filter] {
                              filter.words = search_.text();
                            }});

  ui::panel(frame, prices, paint::Panel::navy);
  for (int stars = 1; stars <= cards::max_stars; ++stars) {
    const Rect cell = prices.inset(8, 0).column(stars - 1, cards::max_stars);
    const bool on = filter.stars == stars;
    if (on) halo(frame, cell.middle({36, 36}), Halo::round, {.tint = paint::theme::gold});
    icon(frame, cell.middle({41, 41}), paint::Icon::stars, std::to_string(stars),
         {.scale = filter.stars && !on ? 0.8 : 1, .opacity = filter.stars && !on ? 0.55 : 1});
    frame.target({.id = fmt::format("stars-{}", stars), .area = cell, .on_tap = [&filter, stars, on] {
                    filter.stars = on ? std::nullopt : std::optional(stars);
                  }});
  }
}

void card_grid(Rect& column, std::size_t count, const std::function<void(std::size_t, Rect)>& draw) {
  constexpr paint::Size size = paint::card_size(156);
  const auto across = static_cast<std::size_t>(std::max(1.0, column.w / (size.w + 20)));
  Rect row;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % across == 0) row = column.cut_top(size.h + 34);
    draw(index,
         row.column(static_cast<int>(index % across), static_cast<int>(across)).middle(size).moved({0, -6}));
  }
}

void card_tag(ui::Frame& frame, Rect card, paint::Color color, const std::string& label) {
  ui::badge(frame, Rect::around(card.at(0.5, 0.97), paint::Size{74, 30}), paint::Badge::pill, color, label);
}

}  // namespace mythtrail::screens
