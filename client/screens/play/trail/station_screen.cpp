#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/story/answer_form.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/common/story/story.h"
#include "client/screens/play/trail/screens.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

class StationScreen final : public ui::Screen {
 public:
  StationScreen(App& app, device::RunState run, std::string station, Visit visit)
      : app_(app),
        story_(app, run.ref),
        model_(app.device, std::move(run), std::move(station), visit),
        turned_at_(app.stage.now()) {}

  [[nodiscard]] std::string id() const override { return "station"; }

  void refresh() override {
    story_.refresh();
    const Page before = model_.page();
    const Result<> fresh = model_.refresh();
    if (model_.page() != before) turn_page();
    if (fresh) return;
    app_.stage.pop_to("map");
    app_.stage.toast(fresh.error().message);
  }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) leave();
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    const quest::Station& station = model_.station();
    const Story::Page page = story_.page(frame, {.title = quest::title_of(station),
                                                 .picture = picture_of(app_.features, station),
                                                 .language = model_.run().quest->language,
                                                 .on_back = [this] { leave(); },
                                                 .text_first = model_.page() == Page::question,
                                                 .steady = wrong_at_.has_value()});
    const Sign sign =
        model_.page() == Page::praise ? Sign{Symbol::check, theme::green} : sign_of(app_.features, station);
    if (!page.picture.empty()) {
      const Point corner = frame.pick(page.picture.at(0.93, 0.93), page.picture.at(1, 1) - Point{16, 16});
      ui::emblem(frame, Rect::around(corner, frame.pick(88, 40)), sign.symbol, sign.color);
    }
    switch (model_.page()) {
      case Page::story:
        return draw_story(frame, page);
      case Page::question:
        return draw_question(frame, page);
      case Page::praise:
        return draw_praise(frame, page);
    }
  }

 private:
  using Page = StationModel::Page;

  void draw_story(ui::Frame& frame, const Story::Page& page) {
    const quest::Station& station = model_.station();
    const auto* game = model_.progress().done ? nullptr : std::get_if<quest::Game>(&station.task);
    const quest::Fight* fight = model_.enemy_due();
    // The name of the game or the enemy hangs on the picture or, on a phone, heads the text.
    const auto draw_name = [&](Rect plate) {
      if (game != nullptr)
        return ui::ribbon(frame, plate, theme::violet, app_.features.side_game(game->name).title);
      ui::ribbon(frame, plate, theme::red, fight->enemy);
      const Rect stars = frame.pick(Rect::around(plate.at(0.5, 0) - Point{0, 16}, {108, 34}),
                                    Rect::around(plate.at(0.5, 1), {72, 22}));
      difficulty_stars(frame, stars, fight->level);
    };
    const bool named = game != nullptr || fight != nullptr;
    story_.page_text(frame, page.text, scroll_, [&](Rect& column) {
      if (station.optional)
        ui::ribbon(frame,
                   column.cut_top(frame.pick(64, 40), frame.pick(12, 6)).middle({frame.pick(300, 200), 52}),
                   theme::amber.darker(0.2), tr("Bonus"));
      if (named && frame.compact()) draw_name(column.cut_top(46, 18).middle({330, 46}));
      story_.tell(frame, column, station.text);
      if (station.text.empty() && model_.has_question_left())
        story_.tell(frame, column, tr("A question waits for you here."),
                    look::centred(Story::reading(frame)));
      if (model_.progress().done) story_.tell(frame, column, station.then);
    });
    if (!named) return draw_onward(frame, page.buttons);
    if (!frame.compact()) draw_name(Rect::around(page.picture.at(0.5, 1) - Point{35, 10}, {330, 68}));
    const Rect row = page.buttons.middle({560, 68});
    game != nullptr ? draw_game_start(frame, row, *game) : draw_fight_start(frame, row);
  }

  void draw_fight_start(ui::Frame& frame, Rect row) {
    ui::button(frame, row.cut_left(frame.pick(210, row.w * 0.44), frame.pick(24, 8)),
               {"skip-fight", tr("Skip"), frame.narrow() ? Symbol::none : Symbol::skip, Tone::navy},
               [this] { ask_to_skip(); });
    ui::button(frame, row, {"start-fight", tr("Fight!"), Symbol::swords}, [this] { fight_enemy(); });
  }

  void draw_game_start(ui::Frame& frame, Rect row, const quest::Game& game) {
    const SideGame side = app_.features.side_game(game.name);
    const int wins_left = game.wins - model_.progress().games_won;
    frame.text(game.wins == wins_left ? tr_n("Win {} time", "Win {} times", wins_left)
                                      : tr_n("{} more win to go", "{} more wins to go", wins_left),
               row.cut_left(frame.pick(250, row.w * 0.46), frame.pick(24, 8)), look::centred(look::name));
    ui::button(
        frame, row,
        {.id = "start-game", .label = tr("Play!"), .symbol = Symbol::play, .enabled = side.open != nullptr},
        [this, open = side.open] {
          app_.stage.push(open(app_, Goal(app_.device, model_.run(), model_.station().id)));
        });
  }

  void draw_question(ui::Frame& frame, Story::Page page) {
    if (frame.low() && form_->is_typed()) return draw_question_over_keyboard(frame, page);
    // Beside two buttons an upright phone has no room for words.
    const bool crowded = frame.narrow() && form_->needs_button();
    const Rect above_buttons = crowded && wrong_at_ ? page.text.cut_bottom(26) : Rect{};
    story_.page_text(frame, page.text, scroll_, [&](Rect& column) {
      draw_ask(frame, column);
      draw_hint(frame, column);
      if (crowded && model_.is_survey()) frame.paragraph(verdict(), column, look::centred(look::aside));
    });
    const Rect between = draw_question_buttons(frame, page.buttons);
    if (!crowded) return frame.text(verdict(), between, verdict_style(frame));
    if (wrong_at_) frame.text(verdict(), above_buttons, look::centred(verdict_style(frame)));
  }

  // The keyboard of a phone that lies sideways covers the lower half, so the buttons and the hint stand
  // beside the question.
  void draw_question_over_keyboard(ui::Frame& frame, Story::Page page) {
    Rect room = page.text;
    room.h = page.buttons.bottom() - room.y;
    Rect beside = room.cut_right(std::max(180.0, room.w * 0.44), 24);
    story_.page_text(frame, room, scroll_, [&](Rect& column) { draw_ask(frame, column); });
    beside.cut_top(4);
    draw_question_buttons(frame, beside.cut_top(page.buttons.h));
    ui::scrolling(frame, beside, "remarks", remarks_scroll_, [&](Rect& column) {
      frame.paragraph(verdict(), column, verdict_style(frame), 2);
      draw_hint(frame, column);
    });
  }

  void draw_ask(ui::Frame& frame, Rect& column) {
    column.cut_top(frame.pick(8, 0));
    const std::size_t count = model_.progress().questions.size();
    if (count > 1)
      frame.paragraph(tr("Question {} of {}", model_.question_index() + 1, count), column, look::aside, 4);
    paint::TextStyle bold = look::reading(frame.pick(29, 26));
    bold.font = paint::Font::bold;
    story_.tell(frame, column, model_.question()->ask, bold);
    const double shake = wrong_at_ ? frame.pick(14, 8) * ui::ease::shake(frame.progress(*wrong_at_, 0.5)) : 0;
    column.x += shake;
    form_->draw(frame, column, wrong_at_.has_value(), look::reading(frame.pick(26, 22)));
    column.x -= shake;
    for (const std::string& choice : form_->choices()) story_.reader().add(choice);
  }

  void draw_hint(ui::Frame& frame, Rect& column) {
    if (!shows_hint()) return;
    const double side = frame.pick(44, 28);
    Rect hint = column;
    ui::emblem(frame, hint.cut_left(side, frame.pick(16, 12)).cut_top(side).moved({4, 4}), Symbol::bulb,
               theme::amber);
    hint.cut_top(frame.pick(11, 6));
    story_.tell(frame, hint, model_.question()->hint, look::reading(frame.pick(23, 20)));
    column.cut_top(hint.y - column.y);
  }

  // Returns the room between them.
  Rect draw_question_buttons(ui::Frame& frame, Rect row) {
    ui::button(frame, row.cut_left(row.h, frame.pick(16, 10)),
               {.id = "reread", .symbol = Symbol::book, .tone = Tone::navy}, [this] { show_story(); });
    if (form_->needs_button()) {
      const bool fills = frame.narrow() || (frame.low() && form_->is_typed());
      ui::button(frame, row.cut_right(fills ? row.w : frame.pick(230, 150), 12),
                 {"check", model_.is_survey() ? tr("Next") : tr("Check"), Symbol::check, Tone::gold,
                  form_->complete()},
                 [this] { submit(); });
    }
    return row;
  }

  [[nodiscard]] std::string verdict() const {
    if (model_.is_survey()) return tr("No answer is wrong.\nThe author and leaders read it.");
    return wrong_at_ ? tr("Not quite. Try again!") : "";
  }

  [[nodiscard]] paint::TextStyle verdict_style(const ui::Frame& frame) const {
    return model_.is_survey() ? look::aside : look::sized(look::fault, frame.pick(25, 22));
  }

  void draw_praise(ui::Frame& frame, const Story::Page& page) {
    const quest::StationProgress& progress = model_.progress();
    const quest::Question* question = model_.question();
    const std::string praise = model_.is_survey()    ? tr("Thank you!")
                               : question != nullptr ? tr("That's right!")
                               : progress.found      ? tr("You found it!")
                               : progress.won        ? tr("You won!")
                                                     : tr("On you go!");
    Rect text = page.text;
    const bool says_more = (question != nullptr && !question->explain.empty()) ||
                           (progress.done && !model_.station().then.empty());
    if (!says_more) story_.reader().add(praise);
    Rect banner;
    const auto draw_banner = [&](Rect area) {
      banner = area.middle({420, 68});
      ui::ribbon(frame, banner, theme::green, praise,
                 {.scale = ui::ease::pop(frame.progress(turned_at_, 0.4))});
    };
    if (!frame.compact()) draw_banner(says_more ? text.cut_top(88) : text);
    story_.page_text(frame, text, scroll_, [&](Rect& column) {
      if (frame.compact()) draw_banner(column.cut_top(52, 12));
      if (question != nullptr)
        story_.tell(frame, column, question->explain, look::centred(Story::reading(frame)));
      if (progress.done) story_.tell(frame, column, model_.station().then);
    });
    sparkles(frame, banner.centre(), frame.pick(320, 200), theme::amber, frame.progress(turned_at_, 1));
    draw_onward(frame, page.buttons);
  }

  void draw_onward(ui::Frame& frame, Rect row) {
    const bool asks = model_.has_question_left();
    const bool searches = !model_.progress().done && quest::target_of(model_.station()) != nullptr;
    const std::string label = asks ? (model_.page() == Page::story ? tr("Ask me!") : tr("Next question"))
                              : searches ? tr("Start looking")
                                         : tr("Onward!");
    ui::button(frame, row.middle({330, 68}), {"onward", label}, [this, asks] {
      if (asks) return ask_question();
      model_.enemy_due() != nullptr ? show_story() : leave();
    });
  }

  [[nodiscard]] bool shows_hint() const {
    return !model_.question()->hint.empty() &&
           model_.progress().questions[model_.question_index()].shows_hint();
  }

  void turn_page() {
    story_.reader().stop();
    scroll_.offset = 0;
    // The choices must not jump from under the finger when a hint appears.
    scroll_.centred = model_.page() != Page::question;
    wrong_at_.reset();
    turned_at_ = app_.stage.now();
    app_.stage.focus(model_.page() == Page::question ? AnswerForm::field_id(0) : "");
  }

  void show_story() {
    model_.read_story();
    turn_page();
  }

  void ask_question() {
    const std::size_t before = model_.question_index();
    model_.ask_next_question();
    // What was typed stays while the player rereads the story.
    if (!form_ || before != model_.question_index())
      form_.emplace(app_.stage, *model_.question(), [this] { submit(); });
    app_.stage.play("page");
    turn_page();
  }

  void submit() {
    const Result<bool> right = model_.answer(form_->answer());
    if (!app_.stage.check(right)) return;
    if (model_.is_survey() && model_.has_question_left()) return ask_question();
    app_.stage.play(*right ? "right" : "wrong");
    if (*right) return turn_page();
    wrong_at_ = app_.stage.now();
    if (shows_hint()) scroll_.offset = ui::Scroll::end;
  }

  void fight_enemy() {
    auto saved = model_.start_fight(app_.next_seed());
    if (app_.stage.check(saved))
      app_.stage.push(fight_screen(app_, std::move(*saved), go_on_with_story(app_)));
  }

  void ask_to_skip() {
    ui::ask(app_.stage,
            {tr("Skip this fight?"), tr("The quest goes on, but you get fewer coins and no special card."),
             tr("Skip"), Tone::red},
            [this] {
              if (app_.stage.check(model_.skip_fight())) turn_page();
            });
  }

  void leave() {
    model_.finishes_quest() ? app_.stage.replace(reward_screen(app_, model_.run())) : app_.stage.pop();
  }

  App& app_;
  Story story_;
  StationModel model_;
  std::optional<AnswerForm> form_;
  ui::Scroll scroll_{.centred = true};
  ui::Scroll remarks_scroll_;
  ui::Seconds turned_at_;
  std::optional<ui::Seconds> wrong_at_;
};

}  // namespace

std::unique_ptr<ui::Screen> station_screen(App& app, device::RunState run, std::string station, Visit visit) {
  return std::make_unique<StationScreen>(app, std::move(run), std::move(station), visit);
}

AfterFight go_on_with_story(App& app) {
  return [&app](const FightEnd& end) {
    if (!end.won || !end.run || end.run->done.empty()) return;
    app.stage.pop_to("map");
    app.stage.push(station_screen(app, *end.run, end.run->done.back().station->id, Visit::playing));
  };
}

}  // namespace mythtrail::screens
