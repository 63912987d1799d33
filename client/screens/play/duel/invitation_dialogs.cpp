#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

// The box that both ends of an invitation see. Returns the room for its buttons.
Rect invitation_box(ui::Frame& frame, const std::string& title, const device::Profile& rival, Symbol symbol,
                    const std::string& headline, const std::string& text) {
  Rect room = ui::dialog_box(frame, {580, 390}, title);
  const Rect face = room.cut_top(150, 6).middle({144, 144});
  avatar(frame, face, rival.avatar);
  ui::emblem(frame, Rect::around(face.at(0.9, 0.84), 54), symbol, theme::red);
  frame.text(headline, room.cut_top(48), look::centred(look::heading));
  const Rect buttons = room.cut_bottom(60, 12);
  frame.text(text, room, look::centred(look::body));
  return buttons;
}

class InvitationDialog final : public ui::Screen {
 public:
  InvitationDialog(App& app, device::Invitation invitation)
      : app_(app),
        invitation_(std::move(invitation)),
        game_(invitation_.sitting ? std::optional(app.features.sitting_game(*invitation_.sitting))
                                  : std::nullopt),
        terms_(invitation_.sitting ? game_.value().describe(invitation_.sitting->options)
                                   : terms_in_words(app.device, invitation_.options)) {}

  [[nodiscard]] std::string id() const override { return "invitation"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (!awaits_answer(*app_.session.duels(), invitation_.rival, invitation_.options, invitation_.sitting))
      withdrawn_ = true;
  }

  void draw(ui::Frame& frame) override {
    const std::string& name = invitation_.profile.name;
    const Rect buttons = invitation_box(frame, game_ ? game_->title : tr("A duel?"), invitation_.profile,
                                        game_ ? game_->symbol : Symbol::swords,
                                        invitation_in_words(app_.features, invitation_),
                                        withdrawn_ ? tr("{} is no longer waiting.", name) : terms_);
    if (withdrawn_)
      return ui::button(frame, buttons.middle({220, 60}), {"ok", tr("OK")}, [this] { app_.stage.pop(); });
    ui::button(frame, buttons.column(0, 2, 24), {"decline", tr("Not now"), Symbol::close, Tone::navy},
               [this] {
                 app_.session.request(device::Decline{invitation_.rival});
                 app_.stage.pop();
               });
    ui::button(frame, buttons.column(1, 2, 24), {"accept", tr("Accept"), Symbol::check},
               [this] { accept(); });
  }

 private:
  void accept() {
    if (!game_) return app_.stage.replace(accept_screen(app_, invitation_));
    app_.session.request(device::SitDown{invitation_.rival, game_->opening(app_)});
    app_.stage.pop();
  }

  App& app_;
  device::Invitation invitation_;
  std::optional<SittingGame> game_;
  std::string terms_;
  bool withdrawn_ = false;
};

class WaitingDialog final : public ui::Screen {
 public:
  WaitingDialog(App& app, device::DuelRequest invite, const device::Duellist& rival,
                std::optional<SittingGame> game)
      : app_(app),
        rival_(rival.id),
        profile_(rival.profile),
        game_(std::move(game)),
        asked_at_(app.session.duels()->revision) {
    app.session.request(std::move(invite));
  }

  [[nodiscard]] std::string id() const override { return "waiting"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    const auto state = app_.session.duels();
    if (state->revision == asked_at_ || !refusal_.empty()) return;
    const device::Invitation* invitation = invitation_with(*state, rival_);
    refusal_ = invitation ? invitation->why : state->trouble;
    if (invitation && !invitation->mine) refusal_ = tr("{} has invited you instead.", profile_.name);
  }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) withdraw();
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    const bool waits = refusal_.empty();
    const std::string refused = game_ ? tr("No game this time") : tr("No duel this time");
    const std::string prospect = game_ ? tr("The game begins as soon as they accept.")
                                       : tr("The duel begins as soon as they have picked a deck.");
    const Rect buttons =
        invitation_box(frame, tr("Invitation"), profile_, game_ ? game_->symbol : Symbol::swords,
                       waits ? tr("Waiting for {}…", profile_.name) : refused, waits ? prospect : refusal_);
    ui::button(frame, buttons.middle({260, 60}),
               waits ? ui::Button{"withdraw", tr("Never mind"), Symbol::close, Tone::navy}
                     : ui::Button{"ok", tr("OK")},
               [this] { withdraw(); });
  }

 private:
  void withdraw() {
    // By now the rival may be the one who invites.
    const auto state = app_.session.duels();
    const device::Invitation* invitation = invitation_with(*state, rival_);
    if (!invitation || invitation->mine) app_.session.request(device::Decline{rival_});
    app_.stage.pop();
  }

  App& app_;
  device::PlayerId rival_;
  device::Profile profile_;
  std::optional<SittingGame> game_;
  std::uint64_t asked_at_;
  std::string refusal_;
};

}  // namespace

std::unique_ptr<ui::Screen> invitation_dialog(App& app, device::Invitation invitation) {
  return std::make_unique<InvitationDialog>(app, std::move(invitation));
}

std::unique_ptr<ui::Screen> waiting_dialog(App& app, device::Invite invite, device::Profile rival) {
  const device::Duellist invited{invite.rival, std::move(rival)};
  return std::make_unique<WaitingDialog>(app, std::move(invite), invited, std::nullopt);
}

std::unique_ptr<ui::Screen> waiting_dialog(App& app, device::InviteToSit invite, device::Profile rival) {
  const device::Duellist invited{invite.rival, std::move(rival)};
  SittingGame game = app.features.sitting_game(invite.terms);
  return std::make_unique<WaitingDialog>(app, std::move(invite), invited, std::move(game));
}

}  // namespace mythtrail::screens
