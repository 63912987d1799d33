#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/play/cards/market_model.h"
#include "client/screens/play/cards/screens.h"
#include "client/ui/ease.h"
#include "client/ui/widgets.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::screens {
namespace {

using paint::Rect;

class MarketScreen final : public ui::Screen {
 public:
  explicit MarketScreen(App& app) : app_(app), view_(app), model_(app.device) {}

  [[nodiscard]] std::string id() const override { return "market"; }
  void refresh() override { app_.stage.check(model_.refresh()); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "canyon");
    Rect room = ui::title_bar(frame, tr("Market"), [this] { app_.stage.pop(); });
    ui::purse(frame, {room.right() - 160, 16, 160, 52}, model_.money());
    room = room.middle(frame.upright() ? paint::Size{700, 1120} : paint::Size{1120, 560});
    draw_stall(frame, frame.upright() ? room.cut_top(560, 40) : room.cut_left(680, 40));
    draw_bag(frame, room);
  }

 private:
  void draw_stall(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(44, 40);
    const std::int64_t lacking = model_.money_lacking();
    ui::button(
        frame, area.cut_bottom(72, 24).middle({340, 72}),
        {.id = "buy", .label = tr("Buy a booster"), .symbol = paint::Symbol::cart, .enabled = lacking == 0},
        [this] {
          if (!app_.stage.check(model_.buy())) return;
          app_.stage.play("coins");
          bought_at_ = app_.stage.now();
        });

    Rect wares = area.cut_right(220, 30);
    ui::purse(frame, wares.cut_bottom(54).middle({150, 54}), progress::booster_price);
    booster(frame, wares.middle(paint::card_size(196)), {.rotation = 4, .detail = 2});

    view_.hero(frame, "herbalist", area.cut_top(200, 16).middle({200, 200}));
    ui::panel(frame, area, paint::Panel::paper);
    frame.text(lacking == 0
                   ? tr("{} cards in every packet! Which will you get?", progress::cards_in_a_booster)
                   : tr("You need {} more coins. Finish a quest, or beat a wandering enemy!", lacking),
               area.inset(18, 10), {.size = 25, .align = paint::Align::centre});
  }

  void draw_bag(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(30, 34);
    frame.text(
        tr("Your boosters: {}", model_.unopened()), area.cut_top(48),
        {.font = paint::Font::bold, .size = 30, .color = paint::theme::gold, .align = paint::Align::centre});
    ui::button(frame, area.cut_bottom(72, 10).middle({260, 72}),
               {.id = "open-booster",
                .label = tr("Open"),
                .symbol = paint::Symbol::gift,
                .enabled = model_.unopened() > 0},
               [this] { app_.stage.push(booster_screen(app_)); });

    const Rect place = area.middle(paint::card_size(180));
    const int shown = std::min(model_.unopened(), 5);
    if (shown == 0) return booster(frame, place, {.opacity = 0.12});
    sunburst(frame, place.centre(), 380, {.opacity = 0.6, .tint = paint::theme::gold});
    const double landed = frame.progress(bought_at_, 0.6);
    for (int index = 0; index < shown; ++index) {
      const double spread = index - (shown - 1) / 2.0;
      booster(frame, place.moved({24 * spread, 0}),
              {.rotation = 6 * spread, .scale = index + 1 == shown ? ui::ease::pop(landed) : 1, .detail = 2});
    }
    sparkles(frame, place.centre(), 220, paint::theme::gold, landed);
  }

  App& app_;
  CardView view_;
  MarketModel model_;
  ui::Seconds bought_at_ = -1;
};

}  // namespace

std::unique_ptr<ui::Screen> market_screen(App& app) {
  return std::make_unique<MarketScreen>(app);
}

}  // namespace mythtrail::screens
