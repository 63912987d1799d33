#include "client/screens/play/cards/deck_parts.h"

#include <fmt/format.h>

#include <algorithm>

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/list_row.h"
#include "game/rules/cards/wording.h"
#include "game/rules/progress/deck_building.h"

namespace mythtrail::screens {
namespace {

std::string price_on_curve(int place, const progress::CostCurve& curve) {
  return fmt::format("{}{}", place + 1, place + 1 == std::ssize(curve) ? "+" : "");
}

void paint_cost_curve(paint::Canvas& canvas, Rect area, const progress::CostCurve& curve, double line) {
  const int places = static_cast<int>(curve.size());
  const int highest = std::max(std::ranges::max(curve), 4);
  const paint::TextStyle figures = look::centred({.font = paint::Font::bold, .size = line * 0.78});
  paint::TextStyle prices = figures;
  prices.color = theme::white;
  const Rect axis = area.cut_bottom(line, 1);
  canvas.fill(paint::Path::rounded(axis, 6), theme::navy);
  for (int place = 0; place < places; ++place) {
    canvas.text(price_on_curve(place, curve), axis.column(place, places), prices);
    if (curve[place] == 0) continue;
    Rect column = area.column(place, places);
    const Rect bar = column.cut_bottom((column.h - line) * curve[place] / highest);
    canvas.fill(paint::Path::rounded(bar.inset(3, 0), 2), paint::Icon::stars.color);
    canvas.text(std::to_string(curve[place]), column.cut_bottom(line), figures);
  }
}

std::string power_words(const cards::Hero& hero) {
  return fmt::format("{}: {}", cards::shown_name(hero.power),
                     cards::rules_text(hero.power, cards::Rules::standard));
}

ListRow hero_row(App& app, ui::Frame& frame, const cards::Hero& hero) {
  return {.picture = [&](Rect area) { CardView(app).hero(frame, hero.picture, area); },
          .name = cards::shown_name(hero),
          .aside = power_words(hero)};
}

class HeroesScreen final : public ui::Screen {
 public:
  HeroesScreen(App& app, std::function<void(const cards::Hero&)> on_chosen)
      : app_(app), on_chosen_(std::move(on_chosen)) {}

  [[nodiscard]] std::string id() const override { return "heroes"; }

  void draw(ui::Frame& frame) override {
    const Rect room =
        open_page(app_, frame, {.title = tr("Choose a hero"), .landscape = "valley", .most = {900, 800}});
    draw_hero_choice(app_, frame, sheet(frame, room), scroll_, [this](std::size_t place) {
      const cards::Hero& hero = cards::heroes()[place];
      return HeroTap{"hero-" + hero.id, [this, &hero] {
                       app_.stage.pop();
                       on_chosen_(hero);
                     }};
    });
  }

 private:
  App& app_;
  std::function<void(const cards::Hero&)> on_chosen_;
  ui::Scroll scroll_;
};

}  // namespace

void draw_cost_curve(ui::Frame& frame, Rect area, const cards::Deck& deck) {
  const progress::CostCurve curve = progress::cost_curve(deck.cards);
  const double line = frame.pick(21, 17);
  icon(frame, area.cut_left(line + 2, 2).cut_bottom(line + 2), paint::Icon::stars);
  frame.picture(fmt::format("cost curve {} {}", fmt::join(curve, " "), line), area,
                [&](paint::Canvas& canvas, Rect box) { paint_cost_curve(canvas, box, curve, line); });
  frame.says(tr("Cards by stars, from 1 up: {}", fmt::join(curve, ", ")), area);
}

void draw_hero_row(App& app, ui::Frame& frame, Rect& column, const std::string& id, const cards::Hero& hero,
                   ui::Action on_tap) {
  ListRow row = hero_row(app, frame, hero);
  row.id = id;
  row.on_tap = std::move(on_tap);
  row.picture_side = frame.pick(52, 40);
  list_row(frame, column, row);
}

void draw_hero_choice(App& app, ui::Frame& frame, Rect area, ui::Scroll& scroll,
                      const std::function<HeroTap(std::size_t)>& tap_of) {
  ui::scrolling(frame, area, "hero-list", scroll, [&](Rect& column) {
    frame.paragraph(tr("You can use your hero's power once in every turn, for {} stars.", cards::power_stars),
                    column, look::body, 10);
    for (std::size_t place = 0; place < cards::heroes().size(); ++place) {
      const cards::Hero& hero = cards::heroes()[place];
      HeroTap tap = tap_of(place);
      ListRow row = hero_row(app, frame, hero);
      row.id = std::move(tap.id);
      row.on_tap = std::move(tap.action);
      row.aside += " " + tr("Tribe: {}.", cards::name_of(hero.tribe));
      list_row(frame, column, row);
    }
  });
}

void choose_hero(App& app, std::function<void(const cards::Hero&)> on_chosen) {
  app.stage.push(std::make_unique<HeroesScreen>(app, std::move(on_chosen)));
}

}  // namespace mythtrail::screens
