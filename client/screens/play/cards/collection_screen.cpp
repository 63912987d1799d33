#include "base/words.h"
#include "client/screens/common/cards/browser.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/collection_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

class CollectionScreen final : public ui::Screen {
 public:
  explicit CollectionScreen(App& app) : app_(app), view_(app), model_(app.device) {}

  [[nodiscard]] std::string id() const override { return "collection"; }
  void refresh() override { app_.stage.check(model_.refresh()); }

  void draw(ui::Frame& frame) override {
    const ui::Buttons links{
        {{.id = "to-decks", .label = tr("Decks")}, [this] { app_.stage.push(decks_screen(app_)); }},
        {{.id = "to-market", .label = tr("Market"), .tone = Tone::navy},
         [this] { app_.stage.push(market_screen(app_)); }}};
    Rect room = open_page(app_, frame,
                          {.title = tr("Cards: {} of {}", model_.found(), CollectionModel::findable()),
                           .landscape = "valley",
                           .tools = frame.narrow() ? ui::Buttons() : links});
    if (frame.narrow()) ui::button_foot(frame, room, links, 8);
    filters_.draw(frame, room, model_.filter, scroll_);

    ui::panel(frame, room, paint::Panel::navy);
    ui::scrolling(frame, room.inset(frame.pick(22, 13), frame.pick(6, 3)), "card-grid", scroll_,
                  [&](Rect& column) {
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
    frame.text(text, column.cut_top(frame.pick(64, 48)),
               {.font = paint::Font::heading,
                .size = 30,
                .color = paint::theme::gold,
                .align = paint::Align::centre});
  }

  void draw_cards(ui::Frame& frame, Rect& column, const std::vector<device::OwnedCard>& cards) {
    card_grid(frame, column, cards.size(), [&](std::size_t index, Rect area) {
      const device::OwnedCard& owned = cards[index];
      view_.card(frame, owned.card, area,
                 {.tint = owned.copies > 0 ? paint::theme::white : paint::theme::mist.darker(0.3)});
      if (owned.copies == 0)
        ui::emblem(frame, Rect::around(area.at(0.5, 0.3), frame.pick(52, 36)), paint::Symbol::lock,
                   paint::theme::dusk);
      if (owned.is_new) new_card_tag(frame, area);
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
