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
    ui::scrolling(frame, sheet(frame, room), "hero-list", scroll_, [&](Rect& column) {
      frame.paragraph(
          tr("You can use your hero's power once in every turn, for {} stars.", cards::power_stars), column,
          look::body, 10);
      for (const cards::Hero& hero : cards::heroes()) draw_hero(frame, column, hero);
    });
  }

 private:
  void draw_hero(ui::Frame& frame, Rect& column, const cards::Hero& hero) {
    ListRow row = hero_row(app_, frame, hero);
    row.id = "hero-" + hero.id;
    row.aside =
        fmt::format("{} {}", power_words(hero), tr("Best with {} cards.", cards::name_of(hero.tribe)));
    row.on_tap = [this, &hero] {
      app_.stage.pop();
      on_chosen_(hero);
    };
    list_row(frame, column, row);
  }

  App& app_;
  std::function<void(const cards::Hero&)> on_chosen_;
  ui::Scroll scroll_;
};

}  // namespace

void draw_cost_curve(ui::Frame& frame, Rect area, const cards::Deck& deck) {
  const progress::CostCurve curve = progress::cost_curve(deck.cards);
  const double line = frame.pick(21, 17);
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

void choose_hero(App& app, std::function<void(const cards::Hero&)> on_chosen) {
  app.stage.push(std::make_unique<HeroesScreen>(app, std::move(on_chosen)));
}

}  // namespace mythtrail::screens
