#include "client/screens/common/look.h"
#include "client/screens/play/duel/live_match.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/on_screen.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/fight/fight_screen.h"
#include "client/screens/play/walk/vibration.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

std::string emote_text(device::Emote emote) {
  constexpr std::array<std::string_view, device::all_emotes.size()> faces{"👋", "👏", "😮", "🙈", "🤔", "😊"};
  const auto index = std::ranges::find(device::all_emotes, emote) - device::all_emotes.begin();
  return fmt::format("{} {}", faces.at(index), device::words_of(emote));
}

class EmoteDialog final : public ui::Screen {
 public:
  EmoteDialog(App& app, const device::DuelId& duel) : app_(app), duel_(duel) {}

  [[nodiscard]] std::string id() const override { return "emotes"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const ui::DialogPage page{
        tr("Say something"),
        {{{.id = "no", .label = tr("Cancel"), .tone = Tone::navy}, [this] { app_.stage.pop(); }}}};
    const ui::Grid cells{.height = frame.pick(68, 56, 52), .gap = frame.pick(16, 8), .most_columns = 2};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) {
      ui::grid(column, cells, device::all_emotes.size(), [&](std::size_t index, Rect cell) {
        const device::Emote emote = device::all_emotes.at(index);
        ui::button(
            frame, cell,
            {.id = fmt::format("emote-{}", index + 1), .label = emote_text(emote), .tone = Tone::paper},
            [this, emote] {
              app_.session.request(device::SendEmote{duel_, emote});
              app_.stage.pop();
            });
      });
    });
  }

 private:
  App& app_;
  device::DuelId duel_;
  ui::Scroll scroll_;
};

class DuelScreen final : public FightScreen {
 public:
  DuelScreen(App& app, std::unique_ptr<LiveMatch> owned, LiveMatch& match)
      : FightScreen(app, std::move(owned), {}), match_(match) {
    for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b})
      bubbles_[seat].count = duel().said[seat].count;
  }

  [[nodiscard]] std::string id() const override { return "duel"; }

  void refresh() override {
    const auto state = app().session.duels();
    match_.update(*state);
    model().follow();
    const bool my_turn = !duel().outcome && model().state().to_move == duel().seat;
    if (!std::exchange(my_turn_, my_turn) && my_turn) vibrate(app(), ports::Vibration::nudge);
    const device::Invitation* invitation = invitation_with(*state, duel().rival);
    rematch_ = invitation && invitation->rematch_of == duel().id ? std::optional(*invitation) : std::nullopt;
    if (std::exchange(warning_, duel().warning) != duel().warning && !warning_.empty())
      app().stage.toast(warning_);
  }

 private:
  struct Bubble {
    int count = 0;
    std::optional<ui::Seconds> since;
  };

  [[nodiscard]] const device::LiveDuel& duel() const { return match_.duel(); }
  [[nodiscard]] bool cut_off() const { return !duel().connected && !duel().outcome; }

  [[nodiscard]] std::optional<Verdict> verdict() const override {
    auto verdict = FightScreen::verdict();
    const auto& outcome = duel().outcome;
    if (verdict && outcome && outcome->ending != device::DuelEnding::played_out)
      verdict->reason = outcome->words;
    return verdict;
  }

  [[nodiscard]] Coaching coaching() const override {
    if (!cut_off() || !at_rest()) return FightScreen::coaching();
    return {tr("No connection"), tr("Nothing is lost. You go on when {} is back.", duel().profile.name)};
  }

  void draw_extras(ui::Frame& frame, const TableLayout& layout) override {
    const fight::Seat far = rival_of(duel().seat);
    ui::button(frame, layout.emote,
               {.id = "emote", .symbol = Symbol::chat, .tone = Tone::navy, .enabled = duel().connected},
               [this] { app().stage.push(std::make_unique<EmoteDialog>(app(), duel().id)); });
    draw_duel_timer(app(), frame, layout.timer, duel());
    for (const fight::Seat seat : {far, duel().seat}) draw_bubble(frame, layout.bubbles[seat], seat);
    if (!cut_off()) return;
    const Rect portrait = layout.at(fight::hero_of(far));
    ui::emblem(frame, layout.sign(portrait.at(0.16, 0.16), 48), Symbol::warning, theme::red);
    frame.mark("cut-off", portrait);
  }

  void draw_bubble(ui::Frame& frame, Rect area, fight::Seat seat) {
    constexpr ui::Seconds lasts = 4;
    Bubble& bubble = bubbles_[seat];
    const device::LiveDuel::Said said = duel().said[seat];
    if (said.count != bubble.count) {
      bubble = {said.count, frame.now()};
      app().stage.play("message");
    }
    if (!bubble.since || frame.now() >= *bubble.since + lasts) return;
    frame.redraw_at(*bubble.since + lasts);
    const ui::Pose pose{.scale = ui::ease::pop(frame.progress(*bubble.since, 0.3))};
    ui::panel(frame, area, paint::Panel::paper, pose);
    frame.text(emote_text(said.emote), area.inset(8, 4), look::centred(look::sized(look::name, 25)), pose);
  }

  void draw_offers(ui::Frame& frame, Rect area, bool /*won*/) override {
    const std::string& name = duel().profile.name;
    const auto note = [&](const std::string& text) {
      frame.text(text, area, look::centred(look::sized(look::light, frame.pick(24, 20))));
    };
    if (rematch_ && !rematch_->mine) {
      ui::button(frame, area,
                 {"accept-rematch", tr("{} wants a rematch!", name), Symbol::swords, Tone::green},
                 [this] { app().session.request(device::Accept{duel().rival}); });
    } else if (rematch_) {
      note(rematch_->why.empty() ? tr("Waiting for {}…", name) : rematch_->why);
    } else {
      ui::button(frame, area.middle({270, 64}), {"rematch", tr("Rematch"), Symbol::refresh, Tone::navy},
                 [this] { app().session.request(device::Rematch{duel().id}); });
    }
  }

  void leave() override {
    if (rematch_) app().session.request(device::Decline{duel().rival});
    leave_duel(app(), duel());
  }

  LiveMatch& match_;
  bool my_turn_ = false;
  fight::BySeat<Bubble> bubbles_;
  std::optional<device::Invitation> rematch_;
  std::string warning_;
};

}  // namespace

std::unique_ptr<ui::Screen> duel_screen(App& app, std::shared_ptr<const device::LiveDuel> duel) {
  note_on_screen(app, duel->id);
  auto owned = std::make_unique<LiveMatch>(
      std::move(duel), [&app](device::DuelRequest request) { app.session.request(std::move(request)); });
  LiveMatch& match = *owned;
  return std::make_unique<DuelScreen>(app, std::move(owned), match);
}

}  // namespace mythtrail::screens
