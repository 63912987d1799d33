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
    const Story::Page page = story_.page(frame, quest::title_of(station), picture_of(app_.features, station),
                                         model_.run().quest->language, [this] { leave(); });
    const Sign sign =
        model_.page() == Page::praise ? Sign{Symbol::check, theme::green} : sign_of(app_.features, station);
    ui::emblem(frame, Rect::around(page.picture.at(0.93, 0.93), 88), sign.symbol, sign.color);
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
    ui::scrolling(frame, page.text, "text", scroll_, [&](Rect& column) {
      if (station.optional)
        ui::ribbon(frame, column.cut_top(64, 12).middle({300, 52}), theme::amber.darker(0.2), tr("Bonus"));
      story_.tell(frame, column, station.text);
      if (station.text.empty() && model_.has_question_left())
        story_.tell(frame, column, tr("A question waits for you here."), look::centred(look::reading()));
      if (model_.progress().done) story_.tell(frame, column, station.then);
    });
    const auto* game = std::get_if<quest::Game>(&station.task);
    if (game != nullptr && !model_.progress().done) return draw_game(frame, page, *game);
    const quest::Fight* fight = model_.enemy_due();
    if (fight == nullptr) return draw_onward(frame, page.buttons);

    const Rect plate = Rect::around(page.picture.at(0.5, 1) - Point{35, 10}, {330, 68});
    ui::ribbon(frame, plate, theme::red, fight->enemy);
    difficulty_stars(frame, Rect::around(plate.at(0.5, 0) - Point{0, 16}, {108, 34}), fight->level);
    Rect row = page.buttons.middle({560, 68});
    ui::button(frame, row.cut_left(210, 24), {"skip-fight", tr("Skip"), Symbol::skip, Tone::navy},
               [this] { ask_to_skip(); });
    ui::button(frame, row, {"start-fight", tr("Fight!"), Symbol::swords}, [this] { fight_enemy(); });
  }

  void draw_game(ui::Frame& frame, const Story::Page& page, const quest::Game& game) {
    const SideGame side = app_.features.side_game(game.name);
    ui::ribbon(frame, Rect::around(page.picture.at(0.5, 1) - Point{35, 10}, {330, 68}), theme::violet,
               side.title);
    Rect row = page.buttons.middle({560, 68});
    const int wins_left = game.wins - model_.progress().games_won;
    frame.text(game.wins == wins_left ? tr_n("Win {} time", "Win {} times", wins_left)
                                      : tr_n("{} more win to go", "{} more wins to go", wins_left),
               row.cut_left(250, 24), look::centred(look::name));
    ui::button(
        frame, row,
        {.id = "start-game", .label = tr("Play!"), .symbol = Symbol::play, .enabled = side.open != nullptr},
        [this, open = side.open] {
          app_.stage.push(open(app_, Goal(app_.device, model_.run(), model_.station().id)));
        });
  }

  void draw_question(ui::Frame& frame, const Story::Page& page) {
    const quest::Question& question = *model_.question();
    const double shake = wrong_at_ ? 14 * ui::ease::shake(frame.progress(*wrong_at_, 0.5)) : 0;
    ui::scrolling(frame, page.text, "text", scroll_, [&](Rect& column) {
      column.cut_top(8);
      const std::size_t count = model_.progress().questions.size();
      if (count > 1)
        frame.paragraph(tr("Question {} of {}", model_.question_index() + 1, count), column, look::aside, 4);
      paint::TextStyle bold = look::reading();
      bold.font = paint::Font::bold;
      story_.tell(frame, column, question.ask, bold);
      column.x += shake;
      form_->draw(frame, column, wrong_at_.has_value(), look::reading(26));
      column.x -= shake;
      for (const std::string& choice : form_->choices()) story_.reader().add(choice);
      if (!shows_hint()) return;
      Rect hint = column;
      ui::emblem(frame, hint.cut_left(44, 16).cut_top(44).moved({4, 4}), Symbol::bulb, theme::amber);
      hint.cut_top(11);
      story_.tell(frame, hint, question.hint, look::reading(23));
      column.cut_top(hint.y - column.y);
    });

    Rect row = page.buttons;
    ui::button(frame, row.cut_left(68, 16), {.id = "reread", .symbol = Symbol::book, .tone = Tone::navy},
               [this] { show_story(); });
    if (form_->needs_button()) {
      ui::button(frame, row.cut_right(230, 12),
                 {"check", model_.is_survey() ? tr("Next") : tr("Check"), Symbol::check, Tone::gold,
                  form_->complete()},
                 [this] { submit(); });
    }
    if (model_.is_survey())
      frame.text(tr("No answer is wrong.\nThe author and leaders read it."), row, look::aside);
    if (wrong_at_) frame.text(tr("Not quite. Try again!"), row, look::sized(look::fault, 25));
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
    const Rect banner = (says_more ? text.cut_top(88) : text).middle({420, 68});
    if (!says_more) story_.reader().add(praise);
    ui::ribbon(frame, banner, theme::green, praise,
               {.scale = ui::ease::pop(frame.progress(turned_at_, 0.4))});
    ui::scrolling(frame, text, "text", scroll_, [&](Rect& column) {
      if (question != nullptr) story_.tell(frame, column, question->explain, look::centred(look::reading()));
      if (progress.done) story_.tell(frame, column, model_.station().then);
    });
    sparkles(frame, banner.centre(), 320, theme::amber, frame.progress(turned_at_, 1));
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
