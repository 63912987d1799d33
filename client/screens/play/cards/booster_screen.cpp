#include "base/words.h"
#include "client/paint/art.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/deck_offer.h"
#include "client/screens/play/cards/market_model.h"
#include "client/screens/play/cards/screens.h"
#include "client/ui/ease.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {
namespace {

class BoosterScreen final : public ui::Screen {
 public:
  explicit BoosterScreen(App& app)
      : app_(app), view_(app), model_(app.device), offer_(app), since_(app.stage.now()) {}

  [[nodiscard]] std::string id() const override { return "booster"; }
  void refresh() override {
    app_.stage.check(model_.refresh());
    offer_.refresh();
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "jungle");
    frame.fill(frame.bounds(), paint::theme::navy.alpha(0.3));
    Rect room = open_page(app_, frame, {.title = tr("Booster")});
    const Rect foot = room.cut_bottom(frame.pick(70, 52), 10);
    if (model_.finds().empty()) {
      draw_sealed(frame, room);
      return prompt(frame, foot, tr("Tap to open!"));
    }

    const double burst = frame.progress(since_, 0.8);
    sparkles(frame, room.centre(), 520, paint::theme::gold, burst);
    // Each card has a place, with its button at the foot and room for "New!" above.
    const paint::Size place{frame.upright() ? room.w / 2 : std::min(room.w / 3, 370.0),
                            std::min(frame.upright() ? room.h / 2 : room.h, 530.0)};
    const double foot_of_place = DeckOffer::height(frame) + frame.pick(14, 8);
    const paint::Size size = paint::card_size(std::floor(std::min(
        {290.0, place.w - 18, (place.h - foot_of_place - frame.pick(30, 18)) / paint::card_aspect})));
    const Point step = frame.upright() ? Point{place.w / 2, place.h / 2} : Point{place.w, 0};
    for (std::size_t index = 0; index < model_.finds().size(); ++index) {
      // Upright, the middle card stands above the others.
      const double side = static_cast<double>(index) - (static_cast<double>(model_.finds().size()) - 1) / 2;
      const Point offset{step.x * side, side == 0 ? -step.y : step.y};
      const Point centre = room.centre() + offset * ui::ease::out(burst);
      Rect whole = Rect::around(centre, paint::Size{place.w - 10, size.h + foot_of_place}).moved({0, 6});
      draw_find(frame, index, whole.cut_top(size.h).middle(size));
      if (const MarketModel::Find& find = model_.finds()[index]; find.face_up && find.drawn.is_new) {
        offer_.draw(frame, whole.cut_bottom(DeckOffer::height(frame)).middle({260, whole.w}),
                    fmt::format("to-deck-{}", index + 1), find.drawn.card);
      }
    }
    if (!model_.all_face_up()) return prompt(frame, foot, tr("Turn them over!"));
    if (model_.unopened() > 0) {
      ui::button(frame, foot.middle({300, 70}), {"next-booster", tr("Open another"), paint::Symbol::gift},
                 [this] { app_.stage.replace(booster_screen(app_)); });
    } else {
      ui::button(frame, foot.middle({300, 70}), {"done", tr("Done"), paint::Symbol::check},
                 [this] { app_.stage.pop(); });
    }
  }

 private:
  static void prompt(ui::Frame& frame, Rect area, const std::string& text) {
    frame.text(text, area,
               {.font = paint::Font::heading,
                .size = 36,
                .color = paint::theme::parchment,
                .align = paint::Align::centre,
                .outline = paint::theme::navy});
  }

  void draw_sealed(ui::Frame& frame, Rect room) {
    constexpr int wiggles = 8;
    const double waited = frame.progress(since_, 1.5 * wiggles);
    const Rect area =
        room.middle(paint::card_size(std::min(frame.pick(290, 220), room.h / paint::card_aspect)));
    sunburst(frame, area.centre(), 3 * area.w,
             {.rotation = 120 * waited, .opacity = 0.8, .tint = paint::theme::gold});
    booster(frame, area, {.rotation = 5 * ui::ease::shake(std::fmod(waited * wiggles, 1)), .detail = 2});
    frame.target({.id = "packet",
                  .area = area,
                  .on_tap =
                      [this] {
                        if (!app_.stage.check(model_.open())) return;
                        app_.stage.play("chest");
                        since_ = app_.stage.now();
                        turned_at_.assign(model_.finds().size(), 0);
                      },
                  .label = tr("Booster")});
  }

  void draw_find(ui::Frame& frame, std::size_t index, Rect area) {
    const MarketModel::Find& find = model_.finds()[index];
    const double turned = find.face_up ? frame.progress(turned_at_[index], 0.5) : 0;
    const ui::Pose pose{.scale = 1 + 0.1 * ui::ease::pulse(turned), .scale_x = std::abs(1 - 2 * turned)};
    frame.target({.id = fmt::format("find-{}", index + 1),
                  .area = area,
                  .on_tap = [this, index] { touch(index); },
                  .label = turned < 0.5 ? tr("Card {}, face down", index + 1) : ""});
    if (turned < 0.5) return card_back(frame, area, pose);

    const double shone = frame.progress(turned_at_[index] + 0.25, 0.9);
    const paint::Color color = paint::art_color(find.drawn.card.picture).lighter(0.4);
    sunburst(frame, area.centre(), 2.2 * area.w * ui::ease::out(shone),
             {.rotation = 40 * shone, .opacity = 0.7, .tint = color});
    view_.card(frame, find.drawn.card, area, pose);
    sparkles(frame, area.centre(), area.w, color, shone);
    draw_rarity(frame, area, cards::built_in_facts(find.drawn.card)->rarity, ui::ease::pop(shone));
    if (!find.drawn.is_new) return;
    ui::badge(frame, Rect::around(area.at(0.5, 0), frame.pick(paint::Size{124, 48}, {68, 28})),
              paint::Badge::pill, paint::theme::red, tr("New!"),
              {.rotation = -4, .scale = ui::ease::pop(shone), .detail = 2});
  }

  static void draw_rarity(ui::Frame& frame, Rect card, cards::Rarity rarity, double scale) {
    if (rarity == cards::Rarity::common) return;
    const bool epic = rarity == cards::Rarity::epic;
    ui::badge(frame,
              Rect::around(card.at(0.5, frame.pick(0.4, 0.58)), frame.pick(paint::Size{112, 36}, {58, 22})),
              paint::Badge::pill, epic ? theme::violet : theme::blue, epic ? tr("Epic") : tr("Rare"),
              {.scale = scale, .detail = 2});
  }

  void touch(std::size_t index) {
    const MarketModel::Find& find = model_.finds()[index];
    if (find.face_up) return view_.enlarge(find.drawn.card);
    app_.stage.play(find.drawn.is_new ? "right" : "draw");
    turned_at_[index] = app_.stage.now();
    model_.turn_over(index);
  }

  App& app_;
  CardView view_;
  MarketModel model_;
  DeckOffer offer_;
  ui::Seconds since_;  // The booster appeared, or was opened.
  std::vector<ui::Seconds> turned_at_;
};

}  // namespace

std::unique_ptr<ui::Screen> booster_screen(App& app) {
  return std::make_unique<BoosterScreen>(app);
}

}  // namespace mythtrail::screens
