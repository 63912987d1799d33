// What the hero carries on an expedition.
#include "client/screens/common/list_row.h"
#include "client/screens/play/cards/deck_parts.h"
#include "client/screens/play/cards/offer_view.h"
#include "client/screens/play/expedition/screens.h"

namespace mythtrail::screens {
namespace {

class ExpeditionPackScreen final : public ui::Screen {
 public:
  ExpeditionPackScreen(App& app, expedition::Run run) : app_(app), run_(std::move(run)), cards_(app) {}

  [[nodiscard]] std::string id() const override { return "expedition-pack"; }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("Your deck"), .landscape = "forest"});
    if (frame.upright()) {
      return ui::scrolling(frame, sheet(frame, room), "pack", card_scroll_, [&](Rect& column) {
        draw_belongings(frame, column);
        draw_deck(frame, column);
      });
    }
    const Panes panes = split(frame, room, {.width = 460, .phone_share = 0.45});
    ui::scrolling(frame, sheet(frame, panes.first), "belongings", relic_scroll_,
                  [&](Rect& column) { draw_belongings(frame, column); });
    ui::scrolling(frame, sheet(frame, panes.second), "pack", card_scroll_,
                  [&](Rect& column) { draw_deck(frame, column); });
  }

 private:
  void draw_belongings(ui::Frame& frame, Rect& column) {
    draw_hero_row(app_, frame, column, "pack-hero", run_.hero(), {});
    for (const expedition::Relic* relic : run_.relics()) {
      list_row(frame, column,
               {.picture = [&](Rect area) { cards_.hero(frame, std::string(relic->picture), area); },
                .picture_side = frame.pick(52, 40),
                .name = translated(relic->name),
                .aside = expedition::rules_line(*relic)});
    }
  }

  void draw_deck(ui::Frame& frame, Rect& column) {
    frame.paragraph(tr_n("{} card", "{} cards", std::ssize(run_.deck().cards)), column, look::heading, 8);
    draw_card_grid(frame, column, cards_, run_.deck().cards);
  }

  App& app_;
  expedition::Run run_;
  CardView cards_;
  ui::Scroll relic_scroll_;
  ui::Scroll card_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> expedition_pack_screen(App& app, expedition::Run run) {
  return std::make_unique<ExpeditionPackScreen>(app, std::move(run));
}

}  // namespace mythtrail::screens
