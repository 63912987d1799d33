#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/fight/practice_model.h"
#include "client/screens/play/fight/screens.h"
#include "client/ui/choice.h"
#include "client/ui/dialog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

class PracticeScreen final : public ui::Screen {
 public:
  explicit PracticeScreen(App& app) : app_(app), view_(app), model_(app.device) {}

  [[nodiscard]] std::string id() const override { return "practice"; }
  void refresh() override { app_.stage.check(model_.refresh()); }

  void draw(ui::Frame& frame) override {
    PageLook page{.title = tr("Practice"), .landscape = "meadow"};
    if (model_.unfinished()) {
      page.tools = {{{"resume", tr("Back to the fight"), Symbol::play, Tone::green},
                     [this] { app_.stage.push(fight_screen(app_, *model_.unfinished())); }}};
    }
    if (!frame.narrow()) page.tools.push_back(rules_switch());
    const Panes panes =
        split(frame, open_page(app_, frame, page),
              {.width = -470, .height = -560, .gap = 18, .phone_share = frame.low() ? 0.43 : 0.38});
    draw_choice(frame, sheet(frame, panes.second));
    draw_enemies(frame, panes.first);
  }

 private:
  ui::ButtonAction rules_switch() {
    const bool classic = model_.rules == cards::Rules::classic;
    const ui::Button look{.id = "classic",
                          .label = tr("Classic rules"),
                          .symbol = classic ? Symbol::check : Symbol::none,
                          .tone = Tone::navy};
    return {ui::as_choice(look, classic),
            [this, classic] { model_.rules = classic ? cards::Rules::standard : cards::Rules::classic; }};
  }

  void draw_enemies(ui::Frame& frame, Rect area) {
    const auto& enemies = cards::enemy_decks();
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(frame.pick(24, 10), frame.pick(12, 0));
    // A phone shows two rows at once.
    const double height = frame.pick(270, std::floor(area.h / 2 - ui::Scroll::rim));
    ui::scrolling(frame, area, "enemies", scroll_, [&](Rect& column) {
      ui::grid(column, {.height = height, .gap = 0, .most_columns = 3}, enemies.size(),
               [&](std::size_t index, Rect cell) {
                 draw_enemy(frame, cell.inset(frame.pick(4, 0), frame.pick(20, 1)), index);
               });
    });
  }

  void draw_enemy(ui::Frame& frame, Rect cell, std::size_t index) {
    const cards::BuiltInDeck& enemy = cards::enemy_decks()[index];
    const bool chosen = index == model_.enemy;
    frame.target(
        {.id = enemy.id, .area = cell, .on_tap = [this, index] { model_.enemy = index; }, .chosen = chosen});
    const double side = std::min({180.0, cell.w - 14, cell.h - 28});
    const double name_height = frame.pick(44, 24, 38);
    if (frame.compact()) cell = cell.middle({cell.w, side + name_height + 4});
    frame.text(cards::shown_name(enemy), cell.cut_bottom(name_height),
               {.font = paint::Font::heading,
                .size = frame.pick(26, 20),
                .color = chosen ? theme::gold : theme::parchment,
                .align = paint::Align::centre});
    const Rect portrait = cell.middle({side, side});
    if (chosen) halo(frame, portrait, Halo::round, {.tint = theme::gold});
    view_.hero(frame, enemy.picture, portrait);
    if (chosen) {
      ui::emblem(frame, Rect::around(portrait.at(0.87, 0.85), frame.pick(52, 26)), Symbol::check,
                 theme::green);
    }
  }

  void draw_choice(ui::Frame& frame, Rect area) {
    const double gap = frame.pick(10, 6);
    Rect fight = area.cut_bottom(frame.pick(70, 52), frame.pick(14, gap));
    const Rect deck =
        frame.low() ? fight.cut_left(fight.w * 0.58, gap) : area.cut_bottom(frame.pick(54, 46), gap);
    if (frame.narrow()) {
      ui::ButtonAction rules = rules_switch();
      rules.look.name = std::exchange(rules.look.label, tr("Classic"));
      ui::button(frame, fight.cut_left(fight.w * 0.46, gap), rules.look, rules.on_tap);
    }
    ui::button(frame, fight.middle({frame.pick(300, fight.w), fight.h}),
               {"start-fight", tr("Fight!"), Symbol::swords}, [this] { ask_to_start(); });
    ui::button(frame, deck, {"to-decks", tr("Your deck: {}", model_.own_deck()), Symbol::cards, Tone::paper},
               [this] { app_.stage.push(decks_screen(app_)); });

    const Rect levels = area.cut_bottom(frame.pick(56, 46), 10);
    const std::array<std::pair<const char*, std::string>, PracticeModel::levels> names{
        {{"easy", tr("Easy")}, {"medium", tr("Medium")}, {"hard", tr("Hard")}}};
    for (std::size_t level = 0; level < names.size(); ++level) {
      const bool chosen = level == model_.level;
      ui::button(frame, levels.column(static_cast<int>(level), names.size(), gap),
                 ui::as_choice({names[level].first, names[level].second,
                                chosen ? Symbol::check : Symbol::none, Tone::paper},
                               chosen),
                 [this, level] { model_.level = level; });
    }

    const cards::BuiltInDeck& enemy = cards::enemy_decks().at(model_.enemy);
    const Rect best = frame.low() ? area.cut_right(area.w * 0.53, 8) : Rect{};
    if (frame.low()) area = area.middle({area.w, 100});
    frame.text(cards::shown_name(enemy), area.cut_top(frame.pick(50, 30)),
               {.font = paint::Font::heading, .size = frame.pick(40, 30), .align = paint::Align::centre});
    frame.text(paint::Text(cards::shown_story(enemy)).italic(), area.cut_top(frame.pick(40, 46, area.h)),
               {.size = frame.pick(22, 20), .color = theme::faded_ink, .align = paint::Align::centre});
    draw_best_cards(frame, frame.low() ? best : area);
  }

  void draw_best_cards(ui::Frame& frame, Rect area) {
    const std::vector<cards::Card> best = model_.best_cards();
    const double width =
        std::floor(frame.pick(104, std::min(area.w / 3.54, (area.h - 8) / paint::card_aspect)));
    if (width < ui::least_target_side) return;  // Under a browser's bars.
    const CardView view(app_, {}, model_.rules);
    for (int index = 0; index < std::ssize(best); ++index) {
      const double side = index - (static_cast<double>(best.size()) - 1) / 2;
      const Point offset{(width + frame.pick(18, 12)) * side, frame.pick(5, 3) * side * side};
      const Rect place = Rect::around(area.centre() + offset, paint::card_size(width));
      view.card(frame, best[index], place, {.rotation = 5 * side, .detail = 2});
      frame.target({.id = fmt::format("best-{}", index + 1),
                    .area = place,
                    .on_tap = [view, card = best[index]] { view.enlarge(card); }});
    }
  }

  void ask_to_start() {
    if (!model_.unfinished()) return start();
    ui::ask(app_.stage,
            {tr("Start a new fight?"), tr("Your unfinished practice fight will be gone."), tr("Start")},
            [this] { start(); });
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
