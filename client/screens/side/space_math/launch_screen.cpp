// How to play, the player's scores, and the way in.
#include "client/screens/common/page.h"
#include "client/screens/side/parts/screens.h"
#include "client/screens/side/space_math/flight_screen.h"
#include "client/screens/side/space_math/screens.h"
#include "game/device/scores/scores.h"

namespace mythtrail::screens {
namespace {

class LaunchScreen final : public ui::Screen {
 public:
  LaunchScreen(App& app, std::optional<Goal> goal) : app_(app), goal_(std::move(goal)) {}

  [[nodiscard]] std::string id() const override { return space::game_name; }

  void refresh() override {
    if (goal_ && goal_->met()) return app_.stage.pop();
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    space::draw_sky(frame, 0);
    const ui::ButtonAction leaderboard{
        {"to-leaderboard", tr("Leaderboard"), Symbol::trophy, Tone::navy},
        [this] { app_.stage.push(leaderboard_screen(app_, space::game_name, tr("Space Math"))); }};
    Rect room = open_page(app_, frame,
                          {.title = tr("Space Math"),
                           .most = {1220, frame.upright() ? 1160.0 : 600.0},
                           .tools = {leaderboard}});
    // They stay in reach under either tab.
    if (frame.narrow()) ui::button_foot(frame, room, starts(), 10);
    tabbed_panes(frame, room, {.width = 650, .height = 560, .phone_share = 0.54}, pane_,
                 {{"tab-rules", tr("Rules")}, [&](Rect area) { draw_rules(frame, area); }},
                 {{"tab-scores", tr("Scores")}, [&](Rect area) { draw_start(frame, area); }});
  }

 private:
  static constexpr std::size_t scores_pane = 1;

  Result<> load() {
    const bool was_enrolled = enrolment_.has_value();
    MT_ASSIGN(enrolment_, device::Studies(app_.device).enrolment());
    MT_ASSIGN(const auto history, device::Scores(app_.device).history(space::game_name));
    // The rules give way to a new score, and to the notice of a study.
    if (history.size() > scores_.size() || (enrolment_ && !was_enrolled)) pane_ = scores_pane;
    scores_.resize(history.size());
    std::ranges::transform(history, scores_.begin(), &device::Score::points);
    return {};
  }

  void draw_rules(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy);
    if (!frame.compact()) {
      frame.text(
          tr("Tap where to go and what to zap. Or walk with the arrow keys, zap with Space, and put a digit "
             "back with Backspace."),
          area.cut_bottom(56, 8), look::centred(look::sized(look::light_aside, 19)));
    }
    ui::scrolling(frame, area.inset(0, frame.pick(-ui::Scroll::rim, -4)), "rules", scroll_,
                  [&](Rect& column) {
                    list_rules(frame, column, std::floor(area.row(0, frame.compact() ? 5 : 4, 10).h));
                  });
  }

  static void list_rules(ui::Frame& frame, Rect& column, double least_height) {
    int count = 0;
    const auto rule = [&](const std::string& words) {
      const paint::TextStyle style = look::sized(look::light, frame.pick(23, 20));
      const double side = frame.pick(72, 34);
      const double left = 3 * side + frame.pick(28, 10);
      if (count++ > 0) column.cut_top(frame.pick(10, 6));
      Rect row =
          column.cut_top(std::max(least_height, frame.text_height(words, style, column.w - left - 12) + 12));
      ui::panel(frame, row, paint::Panel::well);
      const Rect pictures = row.cut_left(left).middle({3 * side, side});
      frame.text(words, row.inset(6), style);
      return std::array{pictures.column(0, 3), pictures.column(1, 3), pictures.column(2, 3)};
    };
    const auto beam = [&](Rect at) {
      frame.fill(at.middle({at.w * 0.78, at.h / 12}).moved({0, at.h * 0.18}), space::laser_color);
    };
    constexpr auto right = space_math::Direction::right;

    auto at = rule(tr("Zap boxes to find the digits of the answer."));
    space::draw_astronaut(frame, at[0], right);
    beam(at[1]);
    space::draw_box(frame, at[2], 0);
    at = rule(tr("Pick them up in order: first green, then orange, then blue."));
    for (int place = 0; place < 3; ++place)
      space::draw_digit(frame, at.at(place).inset(frame.pick(4, 0)), "123"[place], place);
    at = rule(tr("Carry the answer into the portal. Be quick for more points!"));
    space::draw_astronaut(frame, at[0], right);
    frame.symbol(Symbol::forward, at[1].centre(), at[1].w * 0.47, theme::gold);
    space::draw_portal(frame, at[2].inset(2));
    at = rule(tr("Do not let aliens touch you. Zap them for more charge."));
    for (int kind = 0; kind < 3; ++kind) space::draw_alien(frame, at.at(kind), kind);
    if (!frame.compact()) return;
    at = rule(tr("Tap where to go and what to zap. This button puts a digit back."));
    ui::emblem(frame, at[1], Symbol::undo, theme::dusk);
  }

  [[nodiscard]] ui::Buttons starts() {
    using space_math::Levels;
    ui::Buttons buttons;
    if (enrolment_ && enrolment_->survey_due()) {
      buttons.push_back({{"to-survey", tr("Say what you think"), Symbol::smile, Tone::green},
                         [this] { app_.stage.push(study_survey_screen(app_, enrolment_->group)); }});
    }
    if (!goal_ && !enrolment_)
      buttons.push_back({{"surprise", tr("Surprise levels"), Symbol::magic, Tone::navy},
                         [this] { launch(Levels::generated); }});
    buttons.push_back({{"launch", tr("Lift off!"), Symbol::play}, [this] { launch(Levels::fixed); }});
    return buttons;
  }

  void draw_start(ui::Frame& frame, Rect area) {
    constexpr double least_picture_height = 90;
    area = sheet(frame, area);
    if (frame.low()) ui::button_foot(frame, area, starts(), 8);
    if (!frame.compact()) {
      for (const auto& [button, on_tap] : starts())
        ui::button(frame, area.cut_bottom(68, 12), button, on_tap);
    }
    frame.text(headline(), area.cut_top(frame.pick(50, 34), frame.pick(10, 4)), look::centred(look::heading));
    if (enrolment_) {
      const std::string note =
          tr("{} is trying this game out. Its leaders can see how you play.", enrolment_->group_name);
      const paint::TextStyle style = look::centred(look::aside);
      frame.text(note, area.cut_bottom(std::min(area.h, frame.text_height(note, style, area.w)), 8), style);
    }
    if (area.h < least_picture_height) return;
    scores_.size() < 2 ? draw_poster(frame, area) : draw_chart(frame, area, {tr("Your scores"), scores_});
  }

  static void draw_poster(ui::Frame& frame, Rect area) {
    frame.picture("space porthole", area, [](paint::Canvas& canvas, Rect own) {
      canvas.fill(paint::Path::rounded(own, 20),
                  paint::Brush::radial(own.centre(), own.w * 0.6, {theme::violet, theme::dusk, theme::navy}));
    });
    const double side = std::min({area.h * 0.66, area.w * 0.5, 210.0});
    const auto at = [&](double across, double down, double size) {
      return Rect::around(area.at(across, down), side * size);
    };
    space::draw_digit(frame, at(0.12, 0.24, 0.3), '4', 0, {.rotation = -14});
    space::draw_digit(frame, at(0.6, 0.2, 0.3), '2', 1, {.rotation = 12});
    space::draw_astronaut(frame, at(0.33, 0.56, 1), space_math::Direction::right, {.rotation = -6});
    space::draw_box(frame, at(0.8, 0.74, 0.44), 2);
    space::draw_alien(frame, at(0.81, 0.45, 0.48), 1, {.rotation = 8});
  }

  [[nodiscard]] std::string headline() const {
    if (goal_) return tr_n("Win {} level", "Win {} levels", goal_->game().wins - goal_->wins());
    return scores_.empty() ? tr("How far can you get?") : tr("Your best: {}", std::ranges::max(scores_));
  }

  void launch(space_math::Levels levels) {
    Goal* const goal = goal_ ? &*goal_ : nullptr;
    auto flight = space::Flight::launch(app_.device, levels, app_.next_seed(), goal);
    if (app_.stage.check(flight))
      app_.stage.push(std::make_unique<space::FlightScreen>(app_, std::move(*flight), goal));
  }

  App& app_;
  std::optional<Goal> goal_;
  std::optional<device::Enrolment> enrolment_;
  std::vector<double> scores_;
  std::size_t pane_ = 0;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> space_math_screen(App& app, std::optional<Goal> goal) {
  return std::make_unique<LaunchScreen>(app, std::move(goal));
}

}  // namespace mythtrail::screens
