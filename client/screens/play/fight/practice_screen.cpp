#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/fight/practice_model.h"
#include "client/screens/play/fight/screens.h"
#include "client/ui/dialog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

using paint::Rect;
using paint::Symbol;

class PracticeScreen final : public ui::Screen {
 public:
  explicit PracticeScreen(App& app) : app_(app), view_(app), model_(app.device) {}

  [[nodiscard]] std::string id() const override { return "practice"; }
  void refresh() override { app_.stage.check(model_.refresh()); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    Rect room = ui::title_bar(frame, tr("Practice"), [this] { app_.stage.pop(); });
    if (model_.unfinished()) {
      ui::button(frame, {room.right() - 290, 14, 290, 56},
                 {"resume", tr("Back to the fight"), Symbol::play, ui::Tone::green},
                 [this] { app_.stage.push(fight_screen(app_, *model_.unfinished())); });
    }
    draw_choice(frame, frame.upright() ? room.cut_bottom(560, 16) : room.cut_right(470, 20));
    draw_enemies(frame, room);
  }

 private:
  void draw_enemies(ui::Frame& frame, Rect area) {
    constexpr int across = 3;
    const auto& enemies = cards::enemy_decks();
    ui::panel(frame, area, paint::Panel::navy);
    ui::scrolling(frame, area.inset(24, 12), "enemies", scroll_, [&](Rect& column) {
      Rect row;
      for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (index % across == 0) row = column.cut_top(270);
        Rect cell = row.column(static_cast<int>(index % across), across).inset(4, 20);
        frame.target(
            {.id = enemies[index].id, .area = cell, .on_tap = [this, index] { model_.enemy = index; }});
        const bool chosen = index == model_.enemy;
        frame.text(cards::shown_name(enemies[index]), cell.cut_bottom(44),
                   {.font = paint::Font::heading,
                    .size = 26,
                    .color = chosen ? paint::theme::gold : paint::theme::parchment,
                    .align = paint::Align::centre});
        const Rect portrait = cell.middle({180, 180});
        if (chosen) halo(frame, portrait, Halo::round, {.tint = paint::theme::gold});
        view_.hero(frame, enemies[index].picture, portrait);
        if (chosen)
          ui::emblem(frame, Rect::around(portrait.at(0.87, 0.85), 52), Symbol::check, paint::theme::green);
      }
    });
  }

  void draw_choice(ui::Frame& frame, Rect area) {
    const cards::BuiltInDeck& enemy = cards::enemy_decks().at(model_.enemy);
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(38, 26);
    ui::button(
        frame, area.cut_bottom(70, 14).middle({300, 70}), {"start-fight", tr("Fight!"), Symbol::swords},
        [this] {
          if (!model_.unfinished()) return start();
          ui::ask(app_.stage,
                  {tr("Start a new fight?"), tr("Your unfinished practice fight will be gone."), tr("Start")},
                  [this] { start(); });
        });
    ui::button(frame, area.cut_bottom(54, 10),
               {"to-decks", tr("Your deck: {}", model_.own_deck()), Symbol::cards, ui::Tone::paper},
               [this] { app_.stage.push(decks_screen(app_)); });

    const Rect levels = area.cut_bottom(56, 10);
    const std::array<std::pair<const char*, std::string>, PracticeModel::levels> names{
        {{"easy", tr("Easy")}, {"medium", tr("Medium")}, {"hard", tr("Hard")}}};
    for (std::size_t level = 0; level < names.size(); ++level) {
      const bool chosen = level == model_.level;
      ui::button(frame, levels.column(static_cast<int>(level), names.size(), 10),
                 {names[level].first, names[level].second, chosen ? Symbol::check : Symbol::none,
                  chosen ? ui::Tone::green : ui::Tone::paper},
                 [this, level] { model_.level = level; });
    }

    frame.text(cards::shown_name(enemy), area.cut_top(50),
               {.font = paint::Font::heading, .size = 40, .align = paint::Align::centre});
    frame.text(paint::Text(cards::shown_story(enemy)).italic(), area.cut_top(40),
               {.size = 22, .color = paint::theme::faded_ink, .align = paint::Align::centre});
    const std::vector<cards::Card> best = model_.best_cards();
    for (int index = 0; index < std::ssize(best); ++index) {
      const double side = index - (static_cast<double>(best.size()) - 1) / 2;
      const Rect place =
          Rect::around(area.centre() + paint::Point{122 * side, 5 * side * side}, paint::card_size(104));
      view_.card(frame, best[index], place, {.rotation = 5 * side, .detail = 2});
      frame.target({.id = fmt::format("best-{}", index + 1),
                    .area = place,
                    .on_tap = [this, card = best[index]] { view_.enlarge(card); }});
    }
  }

  void start() {
    auto saved = model_.start(app_.next_seed());
    if (app_.stage.check(saved)) app_.stage.push(fight_screen(app_, std::move(*saved)));
  }

  App& app_;
  CardView view_;
  PracticeModel model_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> practice_screen(App& app) {
  return std::make_unique<PracticeScreen>(app);
}

}  // namespace mythtrail::screens
