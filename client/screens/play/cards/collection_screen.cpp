#include "base/words.h"
#include "client/screens/common/cards/browser.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/play/cards/collection_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

using paint::Rect;

class CollectionScreen final : public ui::Screen {
 public:
  explicit CollectionScreen(App& app) : app_(app), view_(app), model_(app.device) {}

  [[nodiscard]] std::string id() const override { return "collection"; }
  void refresh() override { app_.stage.check(model_.refresh()); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    Rect room = ui::title_bar(frame, tr("Cards: {} of {}", model_.found(), CollectionModel::findable()),
                              [this] { app_.stage.pop(); });
    const Rect links{room.right() - 290, 16, 290, 52};
    ui::button(frame, links.column(0, 2, 10), {.id = "to-decks", .label = tr("Decks")},
               [this] { app_.stage.push(decks_screen(app_)); });
    ui::button(frame, links.column(1, 2, 10),
               {.id = "to-market", .label = tr("Market"), .tone = ui::Tone::navy},
               [this] { app_.stage.push(market_screen(app_)); });
    filters_.draw(frame, room, model_.filter, scroll_);

    ui::panel(frame, room, paint::Panel::navy);
    ui::scrolling(frame, room.inset(22, 6), "card-grid", scroll_, [&](Rect& column) {
      const auto owned = model_.owned();
      const auto missing = model_.missing();
      draw_cards(frame, column, owned);
      if (owned.empty() && missing.empty()) heading(frame, column, tr("No card matches."));
      if (!missing.empty()) heading(frame, column, tr("Still to find in boosters"));
      draw_cards(frame, column, missing);
    });
  }

 private:
  static void heading(ui::Frame& frame, Rect& column, const std::string& text) {
    frame.text(text, column.cut_top(64),
               {.font = paint::Font::heading,
                .size = 30,
                .color = paint::theme::gold,
                .align = paint::Align::centre});
  }

  void draw_cards(ui::Frame& frame, Rect& column, const std::vector<device::OwnedCard>& cards) {
    card_grid(column, cards.size(), [&](std::size_t index, Rect area) {
      const device::OwnedCard& owned = cards[index];
      view_.card(frame, owned.card, area,
                 {.tint = owned.copies > 0 ? paint::theme::white : paint::theme::mist.darker(0.3)});
      if (owned.copies == 0)
        ui::emblem(frame, Rect::around(area.at(0.5, 0.3), 52), paint::Symbol::lock, paint::theme::dusk);
      if (owned.copies > 1) card_tag(frame, area, paint::theme::violet, fmt::format("× {}", owned.copies));
      frame.target({.id = fmt::format("{}-{}", owned.copies > 0 ? "card" : "missing", index + 1),
                    .area = area,
                    .on_tap = [this, card = owned.card] { view_.enlarge(card); }});
    });
  }

  App& app_;
  CardView view_;
  CollectionModel model_;
  FilterBar filters_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> collection_screen(App& app) {
  return std::make_unique<CollectionScreen>(app);
}

}  // namespace mythtrail::screens
