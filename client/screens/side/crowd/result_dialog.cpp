#include "client/screens/side/crowd/scenery.h"
#include "client/screens/side/crowd/screens.h"
#include "client/ui/dialog.h"
#include "game/device/crowd/records.h"

namespace mythtrail::screens {
namespace {

bool meets_goal(const crowd::TeamResult& result, const Goal& goal) {
  return result.wins_station(goal.game().option("seconds"));
}

Result<> store_result(App& app, const CrowdPlan& plan, const crowd::TeamResult& result) {
  const bool won = plan.goal != nullptr && meets_goal(result, *plan.goal);
  device::CrowdRecords records(app.device);
  MT_TRY(records.record(result, won));
  if (won) MT_TRY(plan.goal->win());
  return plan.group ? records.post(plan.group->id, result, won) : Result<>();
}

// What the group has saved of this kind of game, in a sentence.
std::string group_record(App& app, const device::Group& group, crowd::Mode mode) {
  const auto totals = device::CrowdRecords(app.device).totals(group.id).value_or(device::CrowdTotals());
  if (mode == crowd::Mode::beach_ball)
    return tr("Saved to {}, whose record is {} s.", group.charter.name, totals.longest_flight_seconds);
  return tr("Saved to {}, where Blue has won {} and Orange {}.", group.charter.name, totals.left_wins,
            totals.right_wins);
}

class CrowdResult final : public ui::Screen {
 public:
  CrowdResult(App& app, const Goal* goal, crowd::TeamResult result, std::string record, ui::Action play_again)
      : app_(app),
        goal_(goal),
        result_(result),
        record_(std::move(record)),
        play_again_(std::move(play_again)) {}

  [[nodiscard]] std::string id() const override { return "crowd-result"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) leave();
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    const bool bomb = result_.mode == crowd::Mode::bomb;
    const bool blue = result_.left_points > result_.right_points;
    const ui::DialogPage page{.title = !bomb  ? tr("Time is up!")
                                       : blue ? tr("Blue wins!")
                                              : tr("Orange wins!"),
                              .actions = actions(),
                              .width = frame.pick(660, 480)};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) {
      const double side = frame.pick(140, 80, 72);
      const double gap = frame.pick(10, 4);
      draw_score(frame, column.cut_top(side + frame.pick(20, 8), gap).middle({frame.pick(500, 300), side}));
      frame.paragraph(tr_n("{} hit", "{} hits", result_.hits), column, look::centred(look::heading), gap);
      if (goal_ != nullptr) frame.paragraph(verdict(), column, look::centred(look::name), gap);
      frame.paragraph(record_, column, look::centred(look::body), 2 * gap);
    });
  }

 private:
  void draw_score(ui::Frame& frame, Rect area) const {
    const double side = area.h;
    if (result_.mode == crowd::Mode::bomb) {
      ui::badge(frame, area.cut_left(side), paint::Badge::disc, left_team_color,
                std::to_string(result_.left_points));
      ui::badge(frame, area.cut_right(side), paint::Badge::disc, right_team_color,
                std::to_string(result_.right_points));
      return draw_bomb(frame, Rect::around(area.at(0.5, 0.62), side * 0.68), 12, 1);
    }
    draw_beach_ball(frame, area.cut_left(side, frame.pick(24, 10)), 0);
    frame.text(tr("The longest flight"), area.cut_top(frame.pick(44, 28)), look::centred(look::name));
    frame.text(tr_n("{} second", "{} seconds", result_.longest_flight_seconds), area,
               look::centred(look::sized(look::heading, frame.pick(60, 42))));
  }

  [[nodiscard]] std::string verdict() const {
    if (meets_goal(result_, *goal_)) return goal_->met() ? tr("You did it!") : tr("A win! Play on.");
    return result_.mode == crowd::Mode::bomb
               ? tr("Nobody touched the bomb. Try again!")
               : tr("It takes {} seconds. Try again!", goal_->game().option("seconds"));
  }

  ui::Buttons actions() {
    const bool done = goal_ != nullptr && goal_->met();
    ui::Buttons buttons{
        {{"crowd-done", tr("Onward!"), Symbol::none, done ? Tone::gold : Tone::navy}, [this] { leave(); }}};
    if (done) return buttons;
    buttons.push_back({{"again", tr("Again"), Symbol::refresh}, [this] {
                         app_.stage.pop();
                         play_again_();
                       }});
    return buttons;
  }

  void leave() { app_.stage.pop_to("crowd-ball"); }

  App& app_;
  const Goal* goal_;
  crowd::TeamResult result_;
  std::string record_;
  ui::Action play_again_;
  ui::Scroll scroll_;
};

}  // namespace

void show_crowd_result(App& app, const CrowdPlan& plan, const crowd::TeamResult& result,
                       ui::Action play_again) {
  const Result<> stored = store_result(app, plan, result);
  app.stage.play("fanfare");
  app.stage.push(std::make_unique<CrowdResult>(
      app, plan.goal, result, stored && plan.group ? group_record(app, *plan.group, result.mode) : "",
      std::move(play_again)));
  app.stage.check(stored);
}

}  // namespace mythtrail::screens
