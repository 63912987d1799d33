#include "client/paint/cards/spell_look.h"
#include "client/screens/common/look.h"
#include "client/screens/teach/card_editor/card_design.h"
#include "client/screens/teach/card_editor/parts.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "client/ui/text_field.h"
#include "game/rules/cards/deck.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

class CardEditorScreen final : public ui::Screen {
 public:
  CardEditorScreen(App& app, CardEditing editing)
      : app_(app), editing_(std::move(editing)), view_(app, editing_.files), design_(editing_.card) {
    show_texts(editing_.card);
  }

  [[nodiscard]] std::string id() const override { return "card-editor"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "hut");
    Rect room = ui::title_bar(frame, tr("Make a card"), [this] { app_.stage.pop(); });
    draw_tool(frame, {room.right() - 230, 14, 230, 56});
    room = room.middle({1320, frame.upright() ? 1160.0 : 640.0});

    Rect show = frame.upright() ? room.cut_top(500, 20) : room.cut_left(340, 24);
    const Rect price =
        frame.upright() ? show.cut_right(370, 16).middle({370, 210}) : show.cut_bottom(184, 10);
    const Rect card = show.middle(paint::card_size(frame.upright() ? 320 : 272));
    view_.card(frame, design_.card(), card);
    frame.target({.id = "look", .area = card, .on_tap = [this] { view_.enlarge(design_.card()); }});
    draw_price(frame, price);
    draw_form(frame, room);
  }

 private:
  // A number or a word between a minus and a plus.
  struct Dial {
    std::string id;
    std::string label;
    paint::Icon icon;
    std::string value;
    bool can_lower = true;
    bool can_raise = true;
    std::function<void(int step)> turn;
    double value_width = 56;
  };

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
    const int stars = cards::stars(design_.card(), cards::Rules::classic);
    frame.text(tr("Costs {} of {} stars", stars, cards::max_stars), area.cut_top(36),
               look::centred({.font = paint::Font::heavy, .size = 25, .color = theme::gold}),
               {.scale = 1 + 0.12 * ui::ease::pulse(frame.progress(priced_at_, 0.25))});
    const Rect row = area.cut_top(30, 6);
    for (int star = 0; star < cards::max_stars; ++star) {
      frame.symbol(Symbol::star, row.column(star, cards::max_stars).centre(), 24,
                   star < stars ? theme::amber : theme::dusk);
    }
    for (const CardDesign::Cost& cost : design_.costs()) {
      Rect line = area.cut_top(27);
      frame.text(std::to_string(cost.stars), line.cut_right(30), look::centred(look::light));
      frame.text(cost.what, line, look::light);
    }
  }

  void draw_form(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(36, 30);
    const auto typed = [this] { changed(design_.set_texts(name_.text(), story_.text())); };
    Rect row = area.cut_top(56, 12);
    const Rect picture = row.cut_right(200, 14);
    name_.draw(frame, row, {.id = "card-name", .placeholder = tr("Name"), .on_change = typed});
    ui::button(frame, picture, {"card-picture", tr("Picture"), Symbol::picture, Tone::navy}, [this] {
      app_.stage.push(card_picture_screen(app_, design_.card().spell() != nullptr,
                                          [this](std::string_view id) { changed(design_.set_picture(id)); }));
    });
    story_.draw(frame, area.cut_top(56, 18),
                {.id = "card-story", .placeholder = tr("A line of story"), .on_change = typed});

    const bool monster = design_.card().monster() != nullptr;
    row = area.cut_top(56, 18);
    draw_choice(frame, row.column(0, 2, 14), {"monster", tr("Monster"), Symbol::paw}, monster,
                [this] { set(design_.monster()); });
    draw_choice(frame, row.column(1, 2, 14), {"spell", tr("Spell"), Symbol::magic}, !monster,
                [this] { set(design_.spell()); });
    if (monster) {
      draw_monster(frame, area);
    } else {
      draw_spell(frame, area);
    }

    std::string warning = fault_;
    if (warning.empty() && !cards::allowed_in_duels(design_.card()))
      warning =
          tr("Not for duels: its attack is more than {} above its life.", cards::max_duel_attack_over_life);
    if (!warning.empty())
      frame.text(warning, area.cut_bottom(fault_.empty() ? 30 : 52), look::centred(look::fault));
    frame.text(cards::explanation(design_.card(), cards::Rules::classic), area,
               look::centred(look::sized(look::body, 20)));
  }

  void draw_monster(ui::Frame& frame, Rect& area) {
    const cards::Monster now = design_.monster();
    const auto turning = [this, now](int cards::Monster::*number) {
      return [this, now, number](int step) {
        cards::Monster next = now;
        next.*number += step;
        set(next);
      };
    };
    Rect row = area.cut_top(60, 12);
    draw_dial(frame, row.column(0, 2, 40),
              {"attack", tr("Attack"), paint::Icon::attack, std::to_string(now.attack), now.attack > 0, true,
               turning(&cards::Monster::attack)});
    draw_dial(frame, row.column(1, 2, 40),
              {"life", tr("Life"), paint::Icon::life, std::to_string(now.life), now.life > 1, true,
               turning(&cards::Monster::life)});

    row = area.cut_top(56, 12);
    const std::pair<const char*, cards::Special> specials[] = {{"sleep", cards::Special::sleep},
                                                               {"confuse", cards::Special::confuse},
                                                               {"weaken", cards::Special::weaken},
                                                               {"poison", cards::Special::poison}};
    for (int column = 0; const auto& [id, special] : specials) {
      const bool on = now.special == special;
      cards::Monster next = now;
      next.special = on ? cards::Special::none : special;
      next.uses = on ? 0 : std::max(now.uses, 1);
      draw_choice(frame, row.column(column++, 4, 12), {id, cards::name_of(special)}, on,
                  [this, next] { set(next); });
    }

    row = area.cut_top(60, 8);
    Rect guard = row.column(0, 2, 40);
    icon(frame, guard.cut_left(46, 12).middle({46, 46}), paint::Icon::taunt);
    cards::Monster next = now;
    next.taunt = !now.taunt;
    ui::toggle(frame, guard, "taunt", tr("Taunt"), now.taunt, theme::ink, [this, next] { set(next); });
    if (now.uses == 0) return;
    draw_dial(frame, row.column(1, 2, 40),
              {"uses", tr("Uses"), paint::icon_of(now.special), std::to_string(now.uses), now.uses > 1,
               now.uses < 3, turning(&cards::Monster::uses)});
  }

  void draw_spell(ui::Frame& frame, Rect& area) {
    const int count = static_cast<int>(paint::spell_looks().size());
    const int upper = (count + 1) / 2;
    const std::vector<cards::SpellPrice> strengths = design_.strengths();
    const Rect grid = area.cut_top(124, 16);
    for (int index = 0; const paint::SpellLook& kind : paint::spell_looks()) {
      const bool on = kind.key == strengths.front().key;
      const cards::Spell next =
          on ? design_.spell()
             : std::ranges::find(cards::spell_prices(), kind.key, &cards::SpellPrice::key)->spell;
      draw_choice(
          frame,
          grid.row(index / upper, 2, 12).column(index % upper, index < upper ? upper : count - upper, 12),
          {std::string(kind.key), translated(kind.choice)}, on, [this, next] { set(next); });
      ++index;
    }
    const Rect row = area.cut_top(60, 8);
    if (strengths.size() == 1) return;
    const auto at =
        std::ranges::find(strengths, design_.spell(), &cards::SpellPrice::spell) - strengths.begin();
    draw_dial(frame, row.middle({400, row.h}),
              {"strength", tr("Strength"), paint::icon_of(design_.spell()), std::string(strengths[at].value),
               at > 0, at + 1 < std::ssize(strengths),
               [this, strengths, at](int step) { set(strengths[at + step].spell); }, 100});
  }

  static void draw_choice(ui::Frame& frame, Rect area, ui::Button button, bool on, ui::Action on_tap) {
    button.tone = on ? Tone::green : Tone::paper;
    if (on) button.symbol = Symbol::check;
    ui::button(frame, area, button, std::move(on_tap));
  }

  static void draw_dial(ui::Frame& frame, Rect area, const Dial& dial) {
    icon(frame, area.cut_left(46, 12).middle({46, 46}), dial.icon);
    const Rect plus = area.cut_right(52);
    frame.text(dial.value, area.cut_right(dial.value_width),
               look::centred({.font = paint::Font::heavy, .size = 30}));
    ui::button(frame, area.cut_right(52, 4).middle({52, 52}),
               {dial.id + "-less", "", Symbol::minus, Tone::navy, dial.can_lower},
               [turn = dial.turn] { turn(-1); });
    ui::button(frame, plus.middle({52, 52}),
               {dial.id + "-more", "", Symbol::plus, Tone::navy, dial.can_raise},
               [turn = dial.turn] { turn(1); });
    frame.text(dial.label, area, look::sized(look::name, 22));
  }

  void show_texts(const cards::Card& card) {
    name_.set_text(card.name == tr("New card") ? "" : card.name);
    story_.set_text(card.story);
  }

  void set(const std::variant<cards::Monster, cards::Spell>& kind) {
    const int before = cards::stars(design_.card(), cards::Rules::classic);
    const Result<> result = design_.set_kind(kind);
    app_.stage.play(result ? "draw" : "wrong");
    if (cards::stars(design_.card(), cards::Rules::classic) != before) priced_at_ = app_.stage.now();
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
