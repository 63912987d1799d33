#include "client/screens/side/crowd/scenery.h"
#include "client/screens/side/crowd/screens.h"
#include "client/ui/dialog.h"
#include "game/device/scores.h"

namespace mythtrail::screens {
namespace {

bool meets_goal(const crowd::TeamResult& result, const Goal& goal) {
  return result.wins_station(goal.game().option("seconds"));
}

Result<> store_result(App& app, const CrowdPlan& plan, const crowd::TeamResult& result) {
  const bool won = plan.goal != nullptr && meets_goal(result, *plan.goal);
  const device::Score score{
      .game = std::string(crowd::game_name), .points = result.hits, .won = won, .detail = encode(result)};
  device::Scores scores(app.device);
  MT_TRY(scores.record(score));
  if (won) MT_TRY(plan.goal->win());
  return plan.group ? scores.post(plan.group->id, score) : Result<>();
}

// What the group has saved of this kind of game, in a sentence.
std::string group_record(App& app, const device::Group& group, crowd::Mode mode) {
  int longest = 0;
  std::array<int, 2> wins{};
  for (const device::GroupScore& posted : device::Scores(app.device)
                                              .posted(group.id, crowd::game_name)
                                              .value_or(std::vector<device::GroupScore>())) {
    const auto result = crowd::decode_result(posted.score.detail);
    if (!result || result->mode != mode) continue;
    longest = std::max(longest, result->longest_flight_seconds);
    ++wins.at(result->left_points > result->right_points ? 0 : 1);
  }
  if (mode == crowd::Mode::beach_ball)
    return tr("Saved to {}, whose record is {} s.", group.charter.name, longest);
  return tr("Saved to {}, where Blue has won {} and Orange {}.", group.charter.name, wins[0], wins[1]);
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
    Rect room = ui::dialog_box(frame, {660, 380},
                               !bomb  ? tr("Time is up!")
                               : blue ? tr("Blue wins!")
                                      : tr("Orange wins!"));
    draw_buttons(frame, room.cut_bottom(68, 12));
    Rect top = room.cut_top(160, 6).middle({500, 140});
    if (bomb) {
      ui::badge(frame, top.cut_left(140), paint::Badge::disc, left_team_color,
                std::to_string(result_.left_points));
      ui::badge(frame, top.cut_right(140), paint::Badge::disc, right_team_color,
                std::to_string(result_.right_points));
      draw_bomb(frame, top.middle({96, 96}).moved({0, 16}), 12, 1);
    } else {
      draw_beach_ball(frame, top.cut_left(140, 24), 0);
      frame.text(tr("The longest flight"), top.cut_top(44), look::centred(look::name));
      frame.text(tr_n("{} second", "{} seconds", result_.longest_flight_seconds), top,
                 look::centred(look::sized(look::heading, 60)));
    }
    frame.text(tr_n("{} hit", "{} hits", result_.hits), room.cut_top(40), look::centred(look::heading));
    if (goal_ != nullptr) {
      frame.text(meets_goal(result_, *goal_) ? (goal_->met() ? tr("You did it!") : tr("A win! Play on."))
                 : bomb                      ? tr("Nobody touched the bomb. Try again!")
                        : tr("It takes {} seconds. Try again!", goal_->game().option("seconds")),
                 room.cut_top(40), look::centred(look::name));
    }
    frame.text(record_, room, look::centred(look::body));
  }

 private:
  void draw_buttons(ui::Frame& frame, Rect row) {
    const bool done = goal_ != nullptr && goal_->met();
    ui::button(frame, done ? row.middle({300, row.h}) : row.column(0, 2, 24),
               {"crowd-done", tr("Onward!"), Symbol::none, done ? Tone::gold : Tone::navy},
               [this] { leave(); });
    if (done) return;
    ui::button(frame, row.column(1, 2, 24), {"again", tr("Again"), Symbol::refresh}, [this] {
      app_.stage.pop();
      play_again_();
    });
  }

  void leave() { app_.stage.pop_to("crowd-ball"); }

  App& app_;
  const Goal* goal_;
  crowd::TeamResult result_;
  std::string record_;
  ui::Action play_again_;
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
