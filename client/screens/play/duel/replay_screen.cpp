#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/replay_match.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/fight/fight_screen.h"

namespace mythtrail::screens {
namespace {

using Replay = std::shared_ptr<const device::DuelReplay>;

std::unique_ptr<ui::Screen> replay_screen(App& app, const Replay& replay, int turn);

class ReplayScreen final : public FightScreen {
 public:
  ReplayScreen(App& app, Replay replay, std::unique_ptr<ReplayMatch> owned, ReplayMatch& match)
      : FightScreen(app, std::move(owned), {}),
        replay_(std::move(replay)),
        match_(match),
        playing_(match.watched() == 0),
        stepped_at_(app.stage.now()) {}

  [[nodiscard]] std::string id() const override { return "replay"; }

 private:
  [[nodiscard]] std::optional<Verdict> verdict() const override {
    if (!match_.at_end() || !at_rest()) return std::nullopt;
    return Verdict{replay_->result.winner, headline_of(replay_->result), detail_of(replay_->result)};
  }

  [[nodiscard]] Coaching coaching() const override {
    return {tr("Turn {} of {}", std::max<int>(1, model().shown().turn), replay_->result.turns),
            model().coaching()};
  }

  void draw_controls(ui::Frame& frame, const TableLayout& layout) override {
    // Without animation, this alone sets the pace.
    constexpr ui::Seconds shortest_step = 1.2;
    if (playing_ && at_rest() && !match_.at_end()) {
      if (frame.now() >= stepped_at_ + shortest_step) step();
      frame.redraw_at(model().caught_up() ? stepped_at_ + shortest_step : frame.now());
    }
    ui::button(frame, layout.end_turn,
               playing_ ? ui::Button{"pause", tr("Pause"), Symbol::stop}
                        : ui::Button{"play", tr("Play"), Symbol::play},
               [this] { playing_ = !playing_; });
    ui::button(
        frame, layout.hint,
        {"next-move", tr("Next"), frame.pick(Symbol::skip, Symbol::none), Tone::navy, !match_.at_end()},
        [this] {
          playing_ = false;
          step();
        });
    const int turn = model().shown().turn;
    ui::button(frame, layout.sacrifice,
               {"turn-back", tr("Turn before"), frame.pick(Symbol::left, Symbol::none), Tone::navy, turn > 1},
               [this, turn] { app().stage.replace(replay_screen(app(), replay_, turn - 1)); });
  }

  void draw_offers(ui::Frame& frame, Rect area, bool /*won*/) override {
    ui::button(frame, area.middle({270, 64}), {"watch-again", tr("Watch again"), Symbol::refresh, Tone::navy},
               [this] { app().stage.replace(replay_screen(app(), replay_, 0)); });
  }

  void leave() override { app().stage.pop(); }

  void step() {
    match_.step();
    stepped_at_ = app().stage.now();
  }

  Replay replay_;
  ReplayMatch& match_;
  bool playing_;
  ui::Seconds stepped_at_;
};

// A player sits where they sat, and anyone else behind the winner.
std::unique_ptr<ui::Screen> replay_screen(App& app, const Replay& replay, int turn) {
  fight::Seat near = replay->result.winner.value_or(fight::Seat::a);
  if (replay->result.players[rival_of(near)].id == app.device.player()) near = rival_of(near);
  auto owned = std::make_unique<ReplayMatch>(replay, near, turn);
  ReplayMatch& match = *owned;
  return std::make_unique<ReplayScreen>(app, replay, std::move(owned), match);
}

}  // namespace

void watch_replay(App& app, const device::GroupId& group, const device::DuelId& duel) {
  auto replay = device::Ladder(app.device).replay(group, duel);
  if (!app.stage.check(replay)) return;
  if (!replay->fight) return app.stage.toast(tr("That duel ended before the cards were dealt."));
  app.stage.push(replay_screen(app, std::make_shared<device::DuelReplay>(std::move(*replay)), 0));
}

}  // namespace mythtrail::screens
