#include "base/words.h"
#include "client/paint/art.h"
#include "client/screens/common/cards/browser.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/collection_model.h"
#include "client/screens/play/cards/deck_model.h"
#include "client/screens/play/cards/deck_parts.h"
#include "client/screens/play/cards/screens.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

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
    Rect room = open_page(
        app_, frame,
        {.title = deck_.deck().deck.name,
         .landscape = "valley",
         .tools = {{{"rename-deck", tr("Rename"), Symbol::pencil, Tone::navy}, [this] { ask_for_name(); }},
                   {{.id = "delete-deck", .symbol = Symbol::trash, .tone = Tone::red},
                    [this] { ask_to_delete(); }}}});
    // Under tabs, the count and the action belong to both.
    if (frame.narrow()) {
      Rect foot = room.cut_bottom(64, 8);
      ui::panel(frame, foot, paint::Panel::paper);
      foot = foot.inset(10, 8);
      draw_action(frame, foot.cut_right(foot.w * 0.54, 10));
      draw_count(frame, foot);
    }
    tabbed_panes(
        frame, room, {.width = -380, .height = -430, .gap = 16, .phone_share = 0.585}, tab_,
        {{"tab-cards", tr("Cards"), Symbol::cards}, [&](Rect area) { draw_collection(frame, area); }},
        {{"tab-deck", tr("Deck"), Symbol::list}, [&](Rect area) { draw_deck(frame, area); }});
  }

 private:
  void draw_collection(ui::Frame& frame, Rect area) {
    filters_.draw(frame, area, collection_.filter, cards_scroll_);
    ui::panel(frame, area, paint::Panel::navy);
    const auto owned = collection_.owned();
    if (owned.empty()) frame.text(tr("No card matches."), area, look::centred(look::gold_heading));
    area = area.inset(frame.pick(22, 13), frame.pick(6, 3));
    ui::scrolling(frame, area, "card-grid", cards_scroll_, [&](Rect& column) {
      card_grid(frame, column, owned.size(), [&](std::size_t index, Rect cell) {
        const cards::Card& card = owned[index].card;
        const int used = deck_.copies_of(owned[index].key);
        const bool spare = used < owned[index].copies;
        view_.card(frame, card, cell,
                   {.tint = spare ? paint::theme::white : paint::theme::mist.lighter(0.2)});
        card_tag(frame, cell, used > 0 ? paint::theme::green : paint::theme::dusk,
                 fmt::format("{} / {}", used, owned[index].copies));
        if (owned[index].is_new) new_card_tag(frame, cell);
        frame.target({.id = fmt::format("add-{}", index + 1), .area = cell, .on_tap = [this, card] {
                        edited(deck_.add(card));
                      }});
        const Rect lens = Rect::around(cell.at(frame.pick(0.92, 0.13), 0.42), 44);
        ui::emblem(frame, lens.inset(frame.pick(6, 8)), paint::Symbol::zoom, paint::theme::dusk);
        frame.target({.id = fmt::format("look-{}", index + 1),
                      .area = lens,
                      .on_tap = [this, card] { view_.enlarge(card); },
                      .label = tr("Look closer")});
      });
    });
  }

  void draw_deck(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(frame.pick(30, 22), frame.pick(22, 14));
    Rect head = area.cut_top(frame.pick(78, 66, 56), frame.pick(4, 2));
    if (!frame.narrow()) {
      draw_count(frame, head.cut_left(head.w * 0.42, 12));
      draw_action(frame, area.cut_bottom(frame.pick(58, 48), frame.pick(8, 2)).middle({320, 58}));
    }
    draw_cost_curve(frame, head, deck_.deck().deck);
    ui::scrolling(frame, area, "deck-rows", deck_scroll_, [&](Rect& column) {
      draw_hero_row(app_, frame, column, "choose-hero", deck_.hero(), [this] {
        choose_hero(app_, [this](const cards::Hero& hero) { edited(deck_.set_hero(hero)); });
      });
      if (deck_.size() == 0) {
        frame.paragraph(
            frame.narrow() ? tr("Under Cards, tap a card to put it in.") : tr("Tap a card to put it in."),
            column, look::centred(look::sized(look::aside, 24)));
      }
      ui::grid(column, {.least_width = 300, .height = 46, .gap = 6, .most_columns = 2}, deck_.rows().size(),
               [&](std::size_t index, Rect cell) { draw_row(frame, cell, index); });
    });
  }

  void draw_count(ui::Frame& frame, Rect area) const {
    const bool complete = deck_.deck().complete();
    const auto goal = complete ? cards::max_deck_size : cards::min_deck_size;
    const paint::Color color = complete ? paint::theme::green : paint::theme::red;
    const double bump = ui::ease::pulse(frame.progress(edited_at_, 0.25));
    ui::meter(frame, area.cut_bottom(frame.pick(16, 12)), 1.0 * deck_.size() / goal, color);
    frame.text(
        complete ? tr_n("{} card", "{} cards", deck_.size()) : tr("{} of {} cards", deck_.size(), goal), area,
        {.font = paint::Font::heavy,
         .size = frame.pick(24, 22),
         .color = color.darker(0.3),
         .align = paint::Align::centre},
        {.scale = 1 + 0.15 * bump});
  }

  void draw_action(ui::Frame& frame, Rect area) {
    if (deck_.deck().complete()) {
      ui::button(frame, area, {"use-deck", tr("Use this deck"), paint::Symbol::swords}, [this] {
        if (app_.stage.check(device::Decks(app_.device).choose(deck_.deck().id))) app_.stage.pop();
      });
    } else {
      ui::button(frame, area, {"fill-up", tr("Fill up"), paint::Symbol::magic, ui::Tone::navy},
                 [this] { edited(deck_.fill_up()); });
    }
  }

  void draw_row(ui::Frame& frame, Rect area, std::size_t index) {
    const device::OwnedCard& row = deck_.rows()[index];
    const paint::Color color = paint::art_color(row.card.picture).darker(0.25);
    frame.target({.id = fmt::format("remove-{}", index + 1), .area = area, .on_tap = [this, card = row.card] {
                    edited(deck_.remove(card));
                  }});
    frame.picture(fmt::format("deck row {:x}", color.code()), area, [&](paint::Canvas& canvas, Rect box) {
      paint::gem(canvas, paint::Path::rounded(box, 12), box, color);
    });
    const double side = frame.pick(38, 30);
    const auto square = [&](Rect strip) { return strip.middle({side, side}); };
    icon(frame, square(area.cut_left(side + 8)), paint::Icon::stars,
         std::to_string(cards::stars(row.card, cards::Rules::standard)));
    view_.token(frame, row.card, square(area.cut_left(side + frame.pick(8, 0), 6)));
    ui::emblem(frame, square(area.cut_right(side + 8)).inset(frame.pick(5, 3)), paint::Symbol::minus,
               paint::theme::dusk);
    const paint::TextStyle style{
        .font = paint::Font::bold, .size = 20, .color = paint::theme::white, .outline = color.darker(0.6)};
    if (row.copies > 1) frame.text(fmt::format("×{}", row.copies), area.cut_right(frame.pick(32, 22)), style);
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
  std::size_t tab_ = 0;
  ui::Seconds edited_at_ = -1;
};

}  // namespace

std::unique_ptr<ui::Screen> deck_editor_screen(App& app, device::DeckId id) {
  return std::make_unique<DeckEditorScreen>(app, id);
}

}  // namespace mythtrail::screens
