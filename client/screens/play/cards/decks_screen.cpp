#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

class DecksScreen final : public ui::Screen {
 public:
  explicit DecksScreen(App& app) : app_(app), view_(app) {}

  [[nodiscard]] std::string id() const override { return "decks"; }
  void refresh() override { app_.stage.check(read()); }

  void draw(ui::Frame& frame) override {
    const ui::Buttons add{{{.id = "new-deck", .label = tr("New deck"), .symbol = Symbol::plus}, [this] {
                             const auto made = DeckModel::create(app_.device);
                             if (app_.stage.check(made)) app_.stage.push(deck_editor_screen(app_, *made));
                           }}};
    Rect room = open_page(
        app_, frame,
        {.title = tr("Decks"), .landscape = "valley", .tools = frame.narrow() ? ui::Buttons() : add});
    if (frame.narrow()) ui::button_foot(frame, room, add, 4);
    ui::scrolling(frame, room, "deck-list", scroll_, [&](Rect& column) {
      const ui::Grid slips{
          .height = frame.pick(210, 178), .gap = frame.pick(20, 10), .most_columns = frame.upright() ? 1 : 2};
      ui::grid(column, slips, decks_.size(),
               [&](std::size_t index, Rect cell) { draw_deck(frame, cell, index); });
    });
  }

 private:
  Result<> read() {
    device::Decks decks(app_.device);
    MT_ASSIGN(decks_, decks.list());
    MT_ASSIGN(const device::OwnedDeck chosen, decks.chosen());
    chosen_ = chosen.id;
    return {};
  }

  void draw_deck(ui::Frame& frame, Rect area, std::size_t index) {
    const device::OwnedDeck& owned = decks_[index];
    const device::DeckId id = owned.id;
    const auto slip = [](paint::Canvas& canvas, Rect box) {
      paint::panel(canvas, box, paint::Panel::parchment);
    };
    frame.picture("deck slip", area, slip);
    area = area.inset(frame.pick(30, 20), frame.pick(26, 20));

    // On a phone the buttons need the whole width.
    Rect buttons = frame.compact() ? area.cut_bottom(48, 8) : Rect{};
    const double width = frame.pick(104, 54);
    const Rect pile = area.cut_left(width * 1.25, frame.pick(22, 14)).middle(paint::card_size(width));
    card_back(frame, pile.moved({-width / 10, 0}), {.rotation = -9, .detail = 2});
    card_back(frame, pile.moved({width / 10, 0}), {.rotation = 7, .detail = 2});
    if (const cards::Card* cover = cover_of(owned.deck)) view_.card(frame, *cover, pile);
    view_.hero(frame, cards::find_hero(owned.deck.hero)->picture,
               Rect::around(pile.at(0.9, 0.85), width * 0.6));

    const auto size = std::ssize(owned.deck.cards);
    frame.text(owned.deck.name, area.cut_top(48),
               {.font = paint::Font::heading, .size = 32, .shrink_to = frame.pick(0.7, 0.5)});
    frame.text(owned.complete() ? tr_n("{} card", "{} cards", size)
                                : tr("{} of {} cards", size, cards::min_deck_size),
               area.cut_top(32), {.font = paint::Font::bold, .size = 22, .color = paint::theme::faded_ink});

    if (!frame.compact()) buttons = area.cut_bottom(56);
    const double gap = frame.pick(14, 8);
    const bool in_use = id == chosen_;
    ui::button(frame, buttons.column(0, 2, gap),
               {fmt::format("edit-{}", index + 1), tr("Edit"), paint::Symbol::pencil, ui::Tone::navy},
               [this, id] { app_.stage.push(deck_editor_screen(app_, id)); });
    ui::button(frame, buttons.column(1, 2, gap),
               {fmt::format("use-{}", index + 1), in_use ? tr("In use") : tr("Use"),
                in_use ? paint::Symbol::check : paint::Symbol::swords,
                in_use ? ui::Tone::green : ui::Tone::gold, owned.complete()},
               [this, id] {
                 app_.stage.check(device::Decks(app_.device).choose(id));
                 app_.stage.refresh();
               });
  }

  App& app_;
  CardView view_;
  std::vector<device::OwnedDeck> decks_;
  device::DeckId chosen_{};
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> decks_screen(App& app) {
  return std::make_unique<DecksScreen>(app);
}

}  // namespace mythtrail::screens
