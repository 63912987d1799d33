#include "client/screens/common/viewfinder.h"
#include "client/screens/side/attention/figures.h"
#include "client/screens/side/attention/screens.h"
#include "client/screens/side/parts/notice.h"
#include "client/screens/side/parts/screens.h"
#include "game/device/attention/records.h"
#include "game/side/attention/arm.h"

namespace mythtrail::screens {
namespace {

using attention::Side;
using attention::Verdict;

class AttentionPlay final : public ui::Screen {
 public:
  AttentionPlay(App& app, Goal* goal, std::optional<ports::Watch> camera)
      : app_(app),
        goal_(goal),
        speed_(device::Settings(app.device).get(attention_speed).value_or(100)),
        game_(app.next_seed(),
              device::AttentionRecords(app.device).next_window().value_or(attention::first_window), speed_),
        watch_(std::move(camera)) {}

  [[nodiscard]] std::string id() const override { return "attention-play"; }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape || key == ui::Key::space) {
      pause();
    } else if (key == ui::Key::left || key == ui::Key::right) {
      answer(key == ui::Key::left ? Side::left : Side::right);
    } else {
      return false;
    }
    return true;
  }

  void draw(ui::Frame& frame) override {
    if (!on_top_at_) go_on();
    watch_arms(frame);
    run_clock();
    if (game_.over()) return finish();
    if (running()) frame.redraw_at(frame.now() + 1.0 / 60);

    daylight_sky(frame);
    Rect room = frame.safe().inset(frame.pick(20, 8), frame.pick(14, 8));
    const double gap = frame.pick(16, 8);
    const Rect bar = room.cut_top(frame.pick(64, 44), 10);
    Rect buttons = room.cut_bottom(frame.upright() ? frame.pick(150, 120) : frame.pick(110, 72), gap);
    const double width = frame.pick(360, (buttons.w - gap) / 2, buttons.w * 0.3);
    const Rect left = buttons.cut_left(width, gap);
    const Rect right = buttons.cut_right(width, gap);
    const Rect feedback = frame.upright() ? room.cut_bottom(frame.pick(110, 60), gap) : buttons;
    // A pause hides them, or it would give time to look.
    if (running() && game_.rising()) draw_figures(frame, room);
    running() ? frame.mark("running", room) : draw_halt(frame, room);
    draw_bar(frame, bar);
    draw_feedback(frame, feedback.middle(frame.pick(paint::Size{440, 100}, {300, 60})));
    draw_answer(frame, left, Side::left);
    draw_answer(frame, right, Side::right);
  }

 private:
  // ---- The game's clock runs only while this screen is on top, and the camera works.

  [[nodiscard]] bool running() const {
    return on_top_at_ == app_.stage.stack_changes() &&
           (!camera_ || (camera_->has_picture() && !camera_->fault()));
  }

  void run_clock() {
    const ui::Seconds now = app_.stage.now();
    if (!running()) return ran_at_.reset();
    played_ += now - std::exchange(ran_at_, now).value_or(now);
    game_.advance(std::chrono::round<attention::Millis>(std::chrono::duration<double>(played_)));
    sound_verdict();
  }

  void go_on() {
    on_top_at_ = app_.stage.stack_changes();
    ran_at_.reset();
    if (watch_ && (!camera_ || camera_->fault())) {
      camera_.emplace(app_.ports.camera, *watch_);
      arms_ = {};
    }
  }

  void pause() {
    run_clock();
    app_.stage.push(pause_screen(app_, {.on_resume = [this] { go_on(); },
                                        .on_leave = [this] { app_.stage.pop(); },
                                        .on_speed = [this](int percent) { set_speed(percent); },
                                        .speed_percent = speed_}));
  }

  void set_speed(int percent) {
    game_.set_speed(speed_ = percent);
    app_.stage.check(device::Settings(app_.device).set(attention_speed, percent));
  }

  // ---- Answers

  void watch_arms(ui::Frame& frame) {
    if (!camera_) return;
    if (on_top_at_ != app_.stage.stack_changes()) return camera_->hold();
    camera_->advance(frame, [this](const ports::VideoFrame& seen) {
      if (const auto side = arms_.see(crowd::mirrored(seen.movement.strokes), seen.at)) answer(*side);
    });
  }

  void answer(Side side) {
    run_clock();
    if (running() && game_.answer(side)) sound_verdict();
  }

  void sound_verdict() {
    const attention::Round& round = game_.round();
    if (!round.verdict || std::exchange(sounded_round_, round.number) == round.number) return;
    constexpr std::array sounds{"right", "wrong", "sleep"};  // In the order of Verdict.
    app_.stage.play(sounds.at(static_cast<std::size_t>(*round.verdict)));
  }

  void finish() {
    const attention::Report& report = game_.report();
    const bool won = device::wins_attention(report, goal_ != nullptr ? &goal_->game() : nullptr);
    Result<> stored = device::AttentionRecords(app_.device).record(report, won);
    if (stored && won && goal_ != nullptr) stored = goal_->win();
    app_.stage.play(won ? "fanfare" : "arrive");
    app_.stage.replace(attention_report_screen(app_, goal_));
    app_.stage.check(stored);
  }

  // ---- The picture. Only the figures move.

  void draw_figures(ui::Frame& frame, Rect sky) const {
    const attention::Round& round = game_.round();
    const double risen = !app_.stage.calm() ? std::chrono::duration<double>(game_.now() - round.begins) /
                                                  (round.ends - round.begins)
                                            : 0.3;
    const double side = std::floor(std::min({200.0, sky.w * 0.227, sky.h * 0.46}));
    const double sag = std::round(side * 0.15);
    for (int place = 0; place < attention::figures_shown; ++place) {
      const double stagger = sag * ((place + round.number) % 2);
      const double top = std::lerp(sky.bottom() - side - sag, sky.y + side * 0.2, risen) + stagger;
      const double middle = sky.middle({1160, sky.h}).column(place, attention::figures_shown).centre().x;
      balloon_figure(frame, {middle - side / 2, top, side, side}, round.figures.at(place),
                     round.crowned == place);
    }
  }

  void draw_bar(ui::Frame& frame, Rect bar) {
    ui::button(frame, Rect(bar).cut_left(bar.h), {.id = "pause", .symbol = Symbol::pause, .tone = Tone::navy},
               [this] { pause(); });
    const double count_width = frame.pick(170, 116);
    ui::badge(frame, bar.cut_right(count_width, 8).inset(0, 4), paint::Badge::pill, theme::green,
              tr("{} right", game_.report().right));
    const double left = 1 - std::chrono::duration<double>(game_.round().begins) / attention::game_length;
    bar.cut_left(frame.narrow() ? bar.h : count_width, 8);
    Rect time = bar.middle({440, 56});
    ui::panel(frame, time, paint::Panel::navy);
    time = time.inset(frame.pick(18, 12), 8);
    frame.symbol(Symbol::clock, time.cut_left(frame.pick(36, 22), 10).centre(), frame.pick(30, 22),
                 theme::gold);
    ui::meter(frame, time.inset(0, 8), left, theme::blue);
  }

  void draw_feedback(ui::Frame& frame, Rect area) const {
    const attention::Round& round = game_.round();
    if (!round.verdict) return;
    const bool right = round.verdict == Verdict::right;
    const bool missed = round.verdict == Verdict::missed;
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(frame.pick(16, 10), frame.pick(12, 8));
    ui::emblem(frame, area.cut_left(area.h, frame.pick(12, 6)),
               right    ? Symbol::check
               : missed ? Symbol::clock
                        : Symbol::close,
               right    ? theme::green
               : missed ? theme::amber
                        : theme::red);
    frame.text(right           ? tr("Well seen!")
               : missed        ? tr("Too late")
               : round.crowned ? tr("There was a crown")
                               : tr("There was none"),
               area, look::centred(look::sized(look::gold_heading, frame.pick(36, 30))));
  }

  void draw_answer(ui::Frame& frame, Rect area, Side side) {
    const bool crown = side == Side::right;
    ui::button(frame, area, {.id = crown ? "answer-right" : "answer-left", .tone = Tone::navy},
               [this, side] { answer(side); });
    // A script cannot see the crown, so the right answer has a name of its own.
    const attention::Round& round = game_.round();
    if (running() && game_.rising() && !round.verdict && round.crowned.has_value() == crown)
      frame.mark(crown ? "crown" : "no-crown", area);
    area = area.inset(frame.pick(26, 14), 10);
    const double arrow = frame.pick(56, 44, 34);
    const Rect place = frame.narrow() ? area.cut_top(arrow + 10)
                       : crown        ? area.cut_right(arrow)
                                      : area.cut_left(arrow);
    frame.symbol(crown ? Symbol::forward : Symbol::back, place.centre(), arrow - 4, theme::gold);
    frame.text(crown ? tr("Crown") : tr("No crown"), area,
               {.font = paint::Font::heading,
                .size = frame.pick(46, 34),
                .color = theme::parchment,
                .align = paint::Align::centre});
  }

  void draw_halt(ui::Frame& frame, Rect sky) {
    if (app_.stage.holds("paused")) return;
    const auto resume = [this] { go_on(); };
    if (const auto fault = camera_ ? camera_->fault() : std::nullopt) {
      const auto do_without = [this] {
        watch_.reset();
        camera_.reset();
        go_on();
      };
      return draw_notice(frame, sky, fault->message,
                         {{{"without-camera", tr("Go on without"), Symbol::none, Tone::navy}, do_without},
                          {{"go-on", tr("Try again"), Symbol::play}, resume}});
    }
    if (camera_ && !camera_->has_picture()) return draw_notice(frame, sky, tr("Waiting for the camera…"), {});
    draw_notice(frame, sky, tr("The game is paused."), {{{"go-on", tr("Go on"), Symbol::play}, resume}});
  }

  App& app_;
  Goal* goal_;
  int speed_;
  attention::Game game_;
  std::optional<std::uint64_t> on_top_at_;  // See Stage::stack_changes.
  std::optional<ui::Seconds> ran_at_;
  ui::Seconds played_ = 0;
  int sounded_round_ = 0;
  std::optional<ports::Watch> watch_;
  attention::ArmWatcher arms_;
  std::optional<Viewfinder> camera_;
};

}  // namespace

std::unique_ptr<ui::Screen> attention_play_screen(App& app, Goal* goal, std::optional<ports::Watch> camera) {
  return std::make_unique<AttentionPlay>(app, goal, std::move(camera));
}

}  // namespace mythtrail::screens
