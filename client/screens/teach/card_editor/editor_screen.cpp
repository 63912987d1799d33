#include "client/screens/common/look.h"
#include "client/screens/teach/card_editor/design_form.h"
#include "client/screens/teach/card_editor/parts.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "client/ui/text_field.h"
#include "game/rules/cards/price.h"

namespace mythtrail::screens {
namespace {

class CardEditorScreen final : public ui::Screen {
 public:
  CardEditorScreen(App& app, CardEditing editing)
      : app_(app),
        editing_(std::move(editing)),
        view_(app, editing_.files),
        design_(editing_.card),
        form_(app, design_, [this](const cards::Design& wished) { set(wished); }) {
    show_texts(editing_.card);
  }

  [[nodiscard]] std::string id() const override { return "card-editor"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "hut");
    Rect room = ui::title_bar(frame, tr("Make a card"), [this] { app_.stage.pop(); });
    draw_tool(frame, {room.right() - 230, 14, 230, 56});
    room = room.middle({1320, frame.upright() ? 1160.0 : 640.0});

    Rect show = frame.upright() ? room.cut_top(420, 16) : room.cut_left(340, 24);
    const Rect price =
        frame.upright() ? show.cut_right(370, 16).middle({370, 220}) : show.cut_bottom(214, 10);
    const Rect card = show.middle(paint::card_size(252));
    view_.card(frame, design_.card(), card);
    frame.target({.id = "look", .area = card, .on_tap = [this] { view_.enlarge(design_.card()); }});
    draw_price(frame, price);
    draw_form(frame, room);
  }

 private:
  void draw_tool(ui::Frame& frame, Rect area) {
    if (!editing_.on_delete) {
      return ui::button(frame, area, {"from-shelf", tr("My cards"), Symbol::cards, Tone::navy}, [this] {
        app_.stage.push(shelf_choice_screen(app_, [this](cards::Card card) {
          card.id = design_.card().id;
          design_ = CardDesign(card);
          show_texts(card);
          changed({});
        }));
      });
    }
    ui::button(
        frame, area.cut_right(56), {.id = "delete-card", .symbol = Symbol::trash, .tone = Tone::red}, [this] {
          ui::ask(
              app_.stage,
              {tr("Delete this card?"), tr("Quests that have it keep their copy."), tr("Delete"), Tone::red},
              [this] {
                editing_.on_delete();
                app_.stage.pop();
              });
        });
  }

  void draw_price(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(24, 14);
    const int stars = cards::stars(design_.card(), cards::Rules::standard);
    frame.text(tr("Costs {} of {} stars", stars, cards::max_stars), area.cut_top(36),
               look::centred({.font = paint::Font::heavy, .size = 25, .color = theme::gold}),
               {.scale = 1 + 0.12 * ui::ease::pulse(frame.progress(priced_at_, 0.25))});
    const Rect row = area.cut_top(30, 6);
    for (int star = 0; star < cards::max_stars; ++star) {
      frame.symbol(Symbol::star, row.column(star, cards::max_stars).centre(), 24,
                   star < stars ? theme::amber : theme::dusk);
    }
    const auto line = [&](const std::string& what, cards::Points points, const paint::TextStyle& style) {
      Rect words = area.cut_top(27);
      frame.text(std::to_string(points), words.cut_right(48), look::centred(style));
      frame.text(what, words, style);
    };
    for (const CardDesign::Cost& cost : design_.costs()) line(cost.what, cost.points, look::light);
    line(tr("Points left at this price"), design_.points_to_spare(), look::light_aside);
  }

  void draw_form(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(28, 20);
    const Rect foot = area.cut_bottom(fault_.empty() ? 30 : 52);
    frame.text(fault_.empty() ? design_.as_classic() : fault_, foot,
               look::centred(fault_.empty() ? look::aside : look::fault));
    if (!fault_.empty()) frame.mark("card-fault", foot);
    ui::scrolling(frame, area, "card-form", scroll_, [&](Rect& column) {
      draw_texts(frame, column);
      form_.draw(frame, column);
    });
  }

  void draw_texts(ui::Frame& frame, Rect& area) {
    const auto typed = [this] { changed(design_.set_texts(name_.text(), story_.text())); };
    Rect row = area.cut_top(50, 6);
    const Rect picture = row.cut_right(200, 14);
    name_.draw(frame, row, {.id = "card-name", .placeholder = tr("Name"), .on_change = typed});
    ui::button(frame, picture, {"card-picture", tr("Picture"), Symbol::picture, Tone::navy}, [this] {
      app_.stage.push(card_picture_screen(app_, design_.card().spell() != nullptr,
                                          [this](std::string_view id) { changed(design_.set_picture(id)); }));
    });
    story_.draw(frame, area.cut_top(50, 8),
                {.id = "card-story", .placeholder = tr("A line of story"), .on_change = typed});
  }

  void show_texts(const cards::Card& card) {
    name_.set_text(card.name == tr("New card") ? "" : card.name);
    story_.set_text(card.story);
  }

  void set(const cards::Design& wished) {
    const int before = cards::stars(design_.card(), cards::Rules::standard);
    const Result<> result = design_.set_design(wished);
    app_.stage.play(result ? "draw" : "wrong");
    if (cards::stars(design_.card(), cards::Rules::standard) != before) priced_at_ = app_.stage.now();
    changed(result);
  }

  void changed(const Result<>& result) {
    fault_ = result ? "" : result.error().message;
    if (result) editing_.on_change(design_.card());
  }

  App& app_;
  CardEditing editing_;
  CardView view_;
  CardDesign design_;
  DesignForm form_;
  ui::Scroll scroll_;
  // In bytes, of which a character has up to four.
  ui::TextField name_{4 * cards::max_name_length};
  ui::TextField story_{4 * cards::max_story_length};
  std::string fault_;
  ui::Seconds priced_at_ = -1;
};

}  // namespace

std::unique_ptr<ui::Screen> card_editor_screen(App& app, CardEditing editing) {
  return std::make_unique<CardEditorScreen>(app, std::move(editing));
}

void edit_card(App& app, cards::Card card, std::function<void(const cards::Card&)> on_change,
               CardView::Files files) {
  app.stage.push(card_editor_screen(app, {std::move(card), std::move(on_change), std::move(files)}));
}

}  // namespace mythtrail::screens
