#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/dialogs/code_dialog.h"
#include "client/screens/common/map/map_model.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/common/story/story.h"
#include "client/screens/play/task/screens.h"
#include "client/screens/play/trail/question_page.h"
#include "client/screens/play/trail/screens.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

AfterTask praise_task(App& app, const std::string& station) {
  return [&app, station](device::RunState run) {
    app.stage.replace(station_screen(app, std::move(run), station, Visit::playing));
  };
}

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
    if (model_.page() != before) follow_model();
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
    const bool asks = model_.page() == Page::question;
    const Story::Page page = story_.page(frame, {.title = quest::title_of(station),
                                                 .picture = picture_of(app_.features, station),
                                                 .language = model_.run().quest->language,
                                                 .on_back = [this] { leave(); },
                                                 .text_first = asks,
                                                 .steady = asks && question_->awaits_another_tap()});
    const bool cheers = model_.page() == Page::praise && ending().cheers;
    const Sign sign = cheers ? Sign{Symbol::check, theme::green} : sign_of(app_.features, station);
    if (!page.picture.empty()) {
      const Point corner = frame.pick(page.picture.at(0.93, 0.93), page.picture.at(1, 1) - Point{16, 16});
      ui::emblem(frame, Rect::around(corner, frame.pick(88, 40)), sign.symbol, sign.color);
    }
    switch (model_.page()) {
      case Page::story:
        return draw_story(frame, page);
      case Page::question:
        return question_->draw(frame, page);
      case Page::praise:
        return draw_praise(frame, page);
    }
  }

 private:
  using Page = StationModel::Page;

  void draw_story(ui::Frame& frame, const Story::Page& page) {
    const quest::Station& station = model_.station();
    const auto* game = model_.progress().done ? nullptr : std::get_if<quest::GameTask>(&station.task);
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
      if (game != nullptr && app_.features.side_game(game->name).open == nullptr) {
        frame.paragraph(tr("This game is only in the desktop app. Ask your teacher for the code to go on."),
                        column, look::centred(look::fault), 12);
      }
      story_.tell(frame, column, station.text);
      if (station.text.empty() && model_.has_question_left())
        story_.tell(frame, column, tr("A question waits for you here."),
                    look::centred(Story::reading(frame)));
      if (model_.progress().done) story_.tell(frame, column, station.then);
    });
    if (std::holds_alternative<quest::HandIn>(station.task) && !model_.progress().done)
      return draw_task_buttons(app_, frame, page.buttons, model_.run().ref, station,
                               praise_task(app_, station.id));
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

  void draw_game_start(ui::Frame& frame, Rect row, const quest::GameTask& game) {
    const SideGame side = app_.features.side_game(game.name);
    if (side.open == nullptr)
      return ui::button(frame, row, {"release-code", tr("Code"), Symbol::key}, [this] { ask_for_release(); });
    const int wins_left = game.wins - model_.progress().games_won;
    frame.text(game.wins == wins_left ? tr_n("Win {} time", "Win {} times", wins_left)
                                      : tr_n("{} more win to go", "{} more wins to go", wins_left),
               row.cut_left(frame.pick(250, row.w * 0.46), frame.pick(24, 8)), look::centred(look::name));
    ui::button(frame, row, {.id = "start-game", .label = tr("Play!"), .symbol = Symbol::play},
               [this, open = side.open] {
                 app_.stage.push(open(app_, Goal(app_.device, model_.run(), model_.station().id)));
               });
  }

  void ask_for_release() {
    ask_for_code(
        app_, {tr("Station code"), tr("Type or scan the code that your teacher gives you."), tr("Onward!")},
        [&app = app_](const std::string& code) -> Result<ui::Action> {
          MapModel map(app.device);
          MT_TRY(map.refresh(app.session.position()));
          MT_ASSIGN(auto entered, map.enter_code(code));
          return [&app, entered] {
            app.stage.replace(station_screen(app, entered.state, entered.station, Visit::playing));
          };
        });
  }

  [[nodiscard]] Ending ending() const {
    if (model_.question() != nullptr && model_.question_progress().closed)
      return ending_of(*model_.question(), model_.question_progress(), model_.run().quest->language);
    const quest::StationProgress& progress = model_.progress();
    if (progress.work) return {tr("Handed in!")};
    return {progress.found ? tr("You found it!") : progress.won ? tr("You won!") : tr("On you go!")};
  }

  void draw_praise(ui::Frame& frame, const Story::Page& page) {
    const quest::StationProgress& progress = model_.progress();
    const Ending said = ending();
    Rect text = page.text;
    const bool says_more =
        !said.lines.empty() || !said.explanation.empty() || (progress.done && !model_.station().then.empty());
    story_.reader().add(said.title);
    Rect banner;
    const auto draw_banner = [&](Rect area) {
      banner = area.middle({420, 68});
      ui::ribbon(frame, banner, said.cheers ? theme::green : theme::violet, said.title,
                 {.scale = ui::ease::pop(frame.progress(turned_at_, 0.4))});
    };
    if (!frame.compact()) draw_banner(says_more ? text.cut_top(88) : text);
    story_.page_text(frame, text, scroll_, [&](Rect& column) {
      if (frame.compact()) draw_banner(column.cut_top(52, 12));
      for (const std::string& line : said.lines) {
        frame.paragraph(line, column, look::centred(look::sized(look::name, 25)), frame.pick(12, 8));
        story_.reader().add(line);
      }
      story_.tell(frame, column, said.explanation, look::centred(Story::reading(frame)));
      if (progress.done) story_.tell(frame, column, model_.station().then);
    });
    if (said.cheers)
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

  void turn_page() {
    story_.reader().stop();
    scroll_.offset = 0;
    turned_at_ = app_.stage.now();
    app_.stage.focus(model_.page() == Page::question ? AnswerForm::field_id(0) : "");
  }

  void show_story() {
    model_.read_story();
    turn_page();
  }

  // The model leaves a question for the story only when a fix has changed the question.
  void follow_model() {
    if (model_.page() == Page::story)
      app_.stage.toast(tr("The quest was corrected. Look at the question again."));
    turn_page();
  }

  void ask_question() {
    // What was typed stays while the player rereads the story.
    if (model_.ask_next_question()) {
      question_.emplace(
          app_.stage, story_, model_,
          QuestionPage::Taps{[this] { submit(); }, [this] { show_story(); }, [this] { ask_to_give_up(); }});
    }
    question_->reopen();
    app_.stage.play("page");
    turn_page();
  }

  void submit() {
    const Result<device::Verdict> verdict = model_.answer(question_->answer());
    if (!app_.stage.check(verdict)) return;
    if (model_.page() == Page::question) {
      const bool slipped = *verdict == device::Verdict::slip;
      if (!slipped) app_.stage.play("wrong");
      return question_->reject(slipped ? Rejection::slip : Rejection::wrong, app_.stage.now());
    }
    const bool was_opinion = model_.question() != nullptr && quest::asks_opinion(*model_.question());
    if (was_opinion && model_.has_question_left()) return ask_question();
    app_.stage.play(model_.page() == Page::praise && ending().cheers ? "right"
                    : *verdict == device::Verdict::wrong             ? "wrong"
                                                                     : "page");
    follow_model();
  }

  void ask_to_give_up() {
    ui::ask(app_.stage,
            {tr("Give up this question?"),
             tr("You cannot answer it later, so it earns no more points. The quest pays fewer coins."),
             tr("Give up"), Tone::red},
            [this] {
              if (app_.stage.check(model_.give_up())) follow_model();
            });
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
  std::optional<QuestionPage> question_;
  ui::Scroll scroll_{.centred = true};
  ui::Seconds turned_at_;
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
