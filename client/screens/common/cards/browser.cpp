#include "client/screens/common/cards/browser.h"

#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/ui/choice.h"
#include "client/ui/layout.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

using paint::Rect;

void FilterBar::draw(ui::Frame& frame, Rect& room, device::CardFilter& filter, ui::Scroll& results) {
  if (std::exchange(last_, filter) != filter) results.offset = 0;

  using Type = device::CardFilter::Type;
  constexpr double prices_width = 50.0 * cards::max_stars + 16;
  const double height = frame.pick(52, 46);
  const double gap = frame.pick(10, 6);
  Rect row = room.cut_top(height, 8);
  Rect prices;
  const int price_rows = frame.compact() && room.w < prices_width ? 2 : 1;
  if (frame.compact()) {
    draw_price_switch(frame, row.cut_right(height, gap), filter);
    draw_tribe_switch(frame, row.cut_right(height, gap), filter);
    if (unfolded_ == Unfolded::prices) prices = room.cut_top(price_rows * height, 8);
  } else {
    prices = room.w > 1100 ? row.cut_right(prices_width, 16)
                           : room.cut_top(46, 8).middle({prices_width + 120, height});
  }

  const bool labelled = !frame.compact() || row.w > 440;
  const auto kind = [&](Type type, std::string id, const std::string& label, paint::Symbol symbol) {
    const bool on = filter.type == type;
    ui::button(frame, row.cut_right(labelled ? frame.pick(168, 130) : height, gap),
               ui::as_choice({.id = std::move(id),
                              .label = labelled ? label : "",
                              .symbol = on ? paint::Symbol::check : symbol,
                              .tone = ui::Tone::navy,
                              .name = label},
                             on),
               [&filter, type, on] { filter.type = on ? Type::any : type; });
  };
  kind(Type::spell, "only-spells", tr("Spells"), paint::Symbol::magic);
  kind(Type::monster, "only-monsters", tr("Monsters"), paint::Symbol::paw);
  search_.draw(frame, row, {.id = "search", .placeholder = tr("Search"), .on_change = [this, &filter] {
                              filter.words = search_.text();
                            }});
  if (!prices.empty()) draw_prices(frame, prices, price_rows, filter);
  if (!frame.compact() || unfolded_ == Unfolded::tribes) draw_tribes(frame, room, filter);
}

// It shows the price that is chosen, and a tap then clears that.
void FilterBar::draw_price_switch(ui::Frame& frame, Rect area, device::CardFilter& filter) {
  ui::button(frame, area,
             ui::as_choice({.id = "by-stars", .tone = ui::Tone::navy, .name = tr("By stars")},
                           filter.stars || unfolded_ == Unfolded::prices),
             [this, &filter] {
               unfolded_ =
                   unfolded_ == Unfolded::prices || filter.stars ? Unfolded::nothing : Unfolded::prices;
               filter.stars.reset();
             });
  icon(frame, area.inset(8), paint::Icon::stars, filter.stars ? std::to_string(*filter.stars) : "");
}

void FilterBar::draw_prices(ui::Frame& frame, Rect area, int rows, device::CardFilter& filter) {
  ui::panel(frame, area, paint::Panel::navy);
  const int across = cards::max_stars / rows;
  for (int stars = 1; stars <= cards::max_stars; ++stars) {
    const Rect cell = area.inset(8, 0).row((stars - 1) / across, rows).column((stars - 1) % across, across);
    const bool on = filter.stars == stars;
    if (on) halo(frame, cell.middle({36, 36}), Halo::round, {.tint = paint::theme::gold});
    icon(frame, Rect::around(cell.centre(), frame.pick(41, 36)), paint::Icon::stars, std::to_string(stars),
         {.scale = filter.stars && !on ? 0.8 : 1, .opacity = filter.stars && !on ? 0.55 : 1});
    frame.target({.id = fmt::format("stars-{}", stars),
                  .area = cell,
                  .on_tap =
                      [this, &filter, stars, on] {
                        filter.stars = on ? std::nullopt : std::optional(stars);
                        unfolded_ = Unfolded::nothing;
                      },
                  .label = tr_n("{} star", "{} stars", stars),
                  .chosen = on});
  }
}

// As with the prices, a tap clears what is chosen.
void FilterBar::draw_tribe_switch(ui::Frame& frame, Rect area, device::CardFilter& filter) {
  const bool on = filter.tribe || filter.only_new || unfolded_ == Unfolded::tribes;
  ui::button(frame, area,
             ui::as_choice({.id = "by-tribe",
                            .symbol = paint::Symbol::flag,
                            .tone = ui::Tone::navy,
                            .name = tr("New cards and tribes")},
                           on),
             [this, &filter, on] {
               unfolded_ = on ? Unfolded::nothing : Unfolded::tribes;
               filter.tribe.reset();
               filter.only_new = false;
             });
}

void FilterBar::draw_tribes(ui::Frame& frame, Rect& room, device::CardFilter& filter) {
  const int count = static_cast<int>(cards::tribes().size());
  const int across = room.w < 560 ? count / 2 : count;
  const double gap = frame.pick(8, 6);
  Rect row;
  int index = 0;
  const auto choice = [&](std::string_view key, const std::string& label, bool on, const ui::Action& flip) {
    if (index % across == 0) row = room.cut_top(44, gap);
    ui::button(frame, row.column(index++ % across, across, gap),
               ui::as_choice({.id = fmt::format("only-{}", key), .label = label, .tone = ui::Tone::navy}, on),
               [this, flip] {
                 flip();
                 unfolded_ = Unfolded::nothing;
               });
  };
  choice("new", tr("New cards"), filter.only_new, [&filter] { filter.only_new = !filter.only_new; });
  for (const cards::TribeRow& about : cards::tribes().subspan(1)) {
    const cards::Tribe tribe = about.tribe;
    const bool on = filter.tribe == tribe;
    choice(about.key, cards::name_of(tribe), on,
           [&filter, tribe, on] { filter.tribe = on ? std::nullopt : std::optional(tribe); });
  }
}

void card_grid(const ui::Frame& frame, Rect& column, std::size_t count,
               const std::function<void(std::size_t, Rect)>& draw) {
  if (frame.compact()) {
    const ui::Grid cells{.least_width = 96, .height = 4, .aspect = paint::card_aspect, .gap = 14};
    return ui::grid(column, cells, count, [&](std::size_t index, Rect cell) {
      draw(index, cell.cut_top(cell.w * paint::card_aspect));
    });
  }
  constexpr paint::Size size = paint::card_size(156);
  ui::grid(column, {.least_width = size.w + 20, .height = size.h + 34, .gap = 0}, count,
           [&](std::size_t index, Rect cell) {
             draw(index, cell.middle(size).moved({0, -6}));
           });
}

void card_tag(ui::Frame& frame, Rect card, paint::Color color, const std::string& label) {
  ui::badge(frame,
            Rect::around(card.at(0.5, frame.pick(0.97, 0.96)), frame.pick(paint::Size{74, 30}, {44, 22})),
            paint::Badge::pill, color, label);
}

void new_card_tag(ui::Frame& frame, Rect card) {
  ui::badge(frame, Rect::around(card.at(0.53, 0.01), frame.pick(paint::Size{66, 26}, {44, 22})),
            paint::Badge::pill, paint::theme::red, tr("New!"));
}

}  // namespace mythtrail::screens
