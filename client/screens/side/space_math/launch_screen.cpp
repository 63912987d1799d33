// How to play, the player's scores, and the way in.
#include "client/screens/side/parts/screens.h"
#include "client/screens/side/space_math/flight_screen.h"
#include "client/screens/side/space_math/screens.h"
#include "game/device/scores.h"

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
    Rect room = ui::title_bar(frame, tr("Space Math"), [this] { app_.stage.pop(); });
    ui::button(frame, {room.right() - 260, 14, 250, 56},
               {"to-leaderboard", tr("Leaderboard"), Symbol::trophy, Tone::navy},
               [this] { app_.stage.push(leaderboard_screen(app_, space::game_name, tr("Space Math"))); });
    room = room.inset(10, 0).middle({1220, frame.upright() ? 1160.0 : 600.0});
    draw_rules(frame, frame.upright() ? room.cut_top(560, 24) : room.cut_left(650, 24));
    draw_start(frame, room);
  }

 private:
  Result<> load() {
    MT_ASSIGN(enrolment_, device::Studies(app_.device).enrolment());
    MT_ASSIGN(const auto history, device::Scores(app_.device).history(space::game_name));
    scores_.resize(history.size());
    std::ranges::transform(history, scores_.begin(), &device::Score::points);
    return {};
  }

  static void draw_rules(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(22, 18);
    frame.text(
        tr("Tap where to go and what to zap. Or walk with the arrow keys, zap with Space, and put a digit "
           "back with Backspace."),
        area.cut_bottom(56, 8), look::centred(look::sized(look::light_aside, 19)));
    int index = 0;
    const auto rule = [&](const std::string& words) {
      Rect row = area.row(index++, 4, 10);
      ui::panel(frame, row, paint::Panel::well);
      const Rect pictures = row.cut_left(236, 8).middle({216, 72});
      frame.text(words, row.inset(6), look::sized(look::light, 23));
      return std::array{pictures.column(0, 3), pictures.column(1, 3), pictures.column(2, 3)};
    };
    const auto beam = [&](Rect at) {
      frame.fill(at.middle({at.w - 16, 6}).moved({0, 13}), space::laser_color);
    };
    constexpr auto right = space_math::Direction::right;

    auto at = rule(tr("Zap boxes to find the digits of the answer."));
    space::draw_astronaut(frame, at[0], right);
    beam(at[1]);
    space::draw_box(frame, at[2], 0);
    at = rule(tr("Pick them up in order: first green, then orange, then blue."));
    for (int place = 0; place < 3; ++place)
      space::draw_digit(frame, at.at(place).inset(4), "123"[place], place);
    at = rule(tr("Carry the answer into the portal. Be quick for more points!"));
    space::draw_astronaut(frame, at[0], right);
    frame.symbol(Symbol::forward, at[1].centre(), 34, theme::gold);
    space::draw_portal(frame, at[2].inset(2));
    at = rule(tr("Do not let aliens touch you. Zap them for more charge."));
    for (int kind = 0; kind < 3; ++kind) space::draw_alien(frame, at.at(kind), kind);
  }

  void draw_start(ui::Frame& frame, Rect area) {
    using space_math::Levels;
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(34, 28);
    const auto start = [&](const ui::Button& look, Levels levels) {
      ui::button(frame, area.cut_bottom(68, 12), look, [this, levels] { launch(levels); });
    };
    if (enrolment_ && enrolment_->survey_due()) {
      ui::button(frame, area.cut_bottom(68, 12),
                 {"to-survey", tr("Say what you think"), Symbol::smile, Tone::green},
                 [this] { app_.stage.push(study_survey_screen(app_, enrolment_->group)); });
    }
    if (!goal_ && !enrolment_)
      start({"surprise", tr("Surprise levels"), Symbol::magic, Tone::navy}, Levels::generated);
    start({"launch", tr("Lift off!"), Symbol::play}, Levels::fixed);
    if (enrolment_) {
      frame.text(tr("{} is trying this game out. Its leaders can see how you play.", enrolment_->group_name),
                 area.cut_bottom(52, 8), look::centred(look::aside));
    }
    frame.text(headline(), area.cut_top(50, 10), look::centred(look::heading));
    scores_.size() < 2 ? draw_poster(frame, area) : draw_chart(frame, area, {tr("Your scores"), scores_});
  }

  static void draw_poster(ui::Frame& frame, Rect area) {
    frame.picture("space porthole", area, [](paint::Canvas& canvas, Rect own) {
      canvas.fill(paint::Path::rounded(own, 20),
                  paint::Brush::radial(own.centre(), own.w * 0.6, {theme::violet, theme::dusk, theme::navy}));
    });
    const double side = std::min(area.h * 0.66, 210.0);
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
};

}  // namespace

std::unique_ptr<ui::Screen> space_math_screen(App& app, std::optional<Goal> goal) {
  return std::make_unique<LaunchScreen>(app, std::move(goal));
}

}  // namespace mythtrail::screens
