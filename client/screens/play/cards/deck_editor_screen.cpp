#include "base/words.h"
#include "client/paint/art.h"
#include "client/screens/common/cards/browser.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/play/cards/collection_model.h"
#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/screens.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

using paint::Rect;

class DeckEditorScreen final : public ui::Screen {
 public:
  DeckEditorScreen(App& app, device::DeckId id)
      : app_(app), view_(app), collection_(app.device), deck_(app.device, id) {}

  [[nodiscard]] std::string id() const override { return "deck-editor"; }

  void refresh() override {
    // Another of the player's devices may have deleted the deck.
    if (!deck_.refresh()) return app_.stage.pop_to("decks");
    app_.stage.check(collection_.refresh());
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    Rect room = ui::title_bar(frame, deck_.deck().deck.name, [this] { app_.stage.pop(); });
    Rect tools{room.right() - 290, 14, 290, 56};
    ui::button(frame, tools.cut_right(56, 12),
               {.id = "delete-deck", .symbol = paint::Symbol::trash, .tone = ui::Tone::red},
               [this] { ask_to_delete(); });
    ui::button(frame, tools.cut_right(190),
               {"rename-deck", tr("Rename"), paint::Symbol::pencil, ui::Tone::navy},
               [this] { ask_for_name(); });

    const Rect list = frame.upright() ? room.cut_bottom(430, 14) : room.cut_right(380, 16);
    filters_.draw(frame, room, collection_.filter, cards_scroll_);
    draw_collection(frame, room);
    draw_deck(frame, list);
  }

 private:
  void draw_collection(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    const auto owned = collection_.owned();
    ui::scrolling(frame, area.inset(22, 6), "card-grid", cards_scroll_, [&](Rect& column) {
      card_grid(column, owned.size(), [&](std::size_t index, Rect cell) {
        const cards::Card& card = owned[index].card;
        const int used = deck_.copies_of(owned[index].key);
        const bool spare = used < owned[index].copies;
        view_.card(frame, card, cell,
                   {.tint = spare ? paint::theme::white : paint::theme::mist.darker(0.15)});
        card_tag(frame, cell, used > 0 ? paint::theme::green : paint::theme::dusk,
                 fmt::format("{} / {}", used, owned[index].copies));
        frame.target({.id = fmt::format("add-{}", index + 1), .area = cell, .on_tap = [this, card] {
                        edited(deck_.add(card));
                      }});
        const Rect lens = Rect::around(cell.at(0.92, 0.42), 44);
        ui::emblem(frame, lens.inset(6), paint::Symbol::zoom, paint::theme::dusk);
        frame.target({.id = fmt::format("look-{}", index + 1), .area = lens, .on_tap = [this, card] {
                        view_.enlarge(card);
                      }});
      });
    });
  }

  void draw_deck(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(30, 22);
    const bool complete = deck_.deck().complete();
    const auto goal = complete ? cards::max_deck_size : cards::min_deck_size;
    const paint::Color color = complete ? paint::theme::green : paint::theme::red;
    const double bump = ui::ease::pulse(frame.progress(edited_at_, 0.25));
    frame.text(
        complete ? tr_n("{} card", "{} cards", deck_.size()) : tr("{} of {} cards", deck_.size(), goal),
        area.cut_top(44),
        {.font = paint::Font::heavy, .size = 30, .color = color.darker(0.3), .align = paint::Align::centre},
        {.scale = 1 + 0.15 * bump});
    ui::meter(frame, area.cut_top(16, 6), 1.0 * deck_.size() / goal, color);

    const Rect action = area.cut_bottom(58, 8).middle({320, 58});
    if (complete) {
      ui::button(frame, action, {"use-deck", tr("Use this deck"), paint::Symbol::swords}, [this] {
        if (app_.stage.check(device::Decks(app_.device).choose(deck_.deck().id))) app_.stage.pop();
      });
    } else {
      ui::button(frame, action, {"fill-up", tr("Fill up"), paint::Symbol::magic, ui::Tone::navy},
                 [this] { edited(deck_.fill_up()); });
    }

    if (deck_.size() == 0) {
      frame.text(tr("Tap a card to put it in."), area,
                 {.size = 24, .color = paint::theme::faded_ink, .align = paint::Align::centre});
    }
    ui::scrolling(frame, area, "deck-rows", deck_scroll_, [&](Rect& column) {
      const int across = frame.upright() ? 2 : 1;
      Rect line;
      for (int index = 0; index < std::ssize(deck_.rows()); ++index) {
        if (index % across == 0) line = column.cut_top(46, 6);
        draw_row(frame, line.column(index % across, across, 14), index);
      }
    });
  }

  void draw_row(ui::Frame& frame, Rect area, int index) {
    const device::OwnedCard& row = deck_.rows()[index];
    const paint::Color color = paint::art_color(row.card.picture).darker(0.25);
    frame.target({.id = fmt::format("remove-{}", index + 1), .area = area, .on_tap = [this, card = row.card] {
                    edited(deck_.remove(card));
                  }});
    frame.picture(fmt::format("deck row {:x}", color.code()), area, [&](paint::Canvas& canvas, Rect box) {
      paint::gem(canvas, paint::Path::rounded(box, 12), box, color);
    });
    icon(frame, area.cut_left(area.h).inset(4), paint::Icon::stars, std::to_string(cards::stars(row.card)));
    view_.token(frame, row.card, area.cut_left(area.h, 6).inset(4));
    ui::emblem(frame, area.cut_right(area.h).inset(9), paint::Symbol::minus, paint::theme::dusk);
    const paint::TextStyle style{
        .font = paint::Font::bold, .size = 20, .color = paint::theme::white, .outline = color.darker(0.6)};
    if (row.copies > 1) frame.text(fmt::format("×{}", row.copies), area.cut_right(32), style);
    frame.text(cards::shown_name(row.card), area, style);
  }

  void edited(const Result<>& result) {
    app_.stage.play(result ? "draw" : "wrong");
    if (!result) return app_.stage.toast(result.error().message);
    edited_at_ = app_.stage.now();
  }

  void ask_for_name() {
    ui::prompt(app_.stage, {.title = tr("Name your deck"), .yes = tr("Rename")}, deck_.deck().deck.name,
               [this](const std::string& name) { return deck_.rename(name); });
  }

  void ask_to_delete() {
    ui::ask(app_.stage,
            {tr("Delete this deck?"), tr("You keep all of its cards."), tr("Delete"), ui::Tone::red}, [this] {
              if (app_.stage.check(device::Decks(app_.device).erase(deck_.deck().id))) app_.stage.pop();
            });
  }

  App& app_;
  CardView view_;
  CollectionModel collection_;
  DeckModel deck_;
  FilterBar filters_;
  ui::Scroll cards_scroll_;
  ui::Scroll deck_scroll_;
  ui::Seconds edited_at_ = -1;
};

}  // namespace

std::unique_ptr<ui::Screen> deck_editor_screen(App& app, device::DeckId id) {
  return std::make_unique<DeckEditorScreen>(app, id);
}

}  // namespace mythtrail::screens
