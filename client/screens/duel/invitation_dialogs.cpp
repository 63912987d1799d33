#include "client/screens/duel/lobby_model.h"
#include "client/screens/duel/parts.h"
#include "client/screens/duel/screens.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

// The box that both ends of an invitation see. Returns the room for its buttons.
Rect invitation_box(ui::Frame& frame, const std::string& title, const device::Profile& rival,
                    const std::string& headline, const std::string& text) {
  Rect room = ui::dialog_box(frame, {580, 390}, title);
  const Rect face = room.cut_top(150, 6).middle({144, 144});
  avatar(frame, face, rival.avatar);
  ui::emblem(frame, Rect::around(face.at(0.9, 0.84), 54), Symbol::swords, theme::red);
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
        terms_(terms_in_words(app.device, invitation_.options)) {}

  [[nodiscard]] std::string id() const override { return "invitation"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (!awaits_answer(*app_.network.duels(), invitation_.rival, invitation_.options)) withdrawn_ = true;
  }

  void draw(ui::Frame& frame) override {
    const std::string& name = invitation_.profile.name;
    const Rect buttons =
        invitation_box(frame, tr("A duel?"), invitation_.profile, tr("{} challenges you!", name),
                       withdrawn_ ? tr("{} is no longer waiting.", name) : terms_);
    if (withdrawn_)
      return ui::button(frame, buttons.middle({220, 60}), {"ok", tr("OK")}, [this] { app_.stage.pop(); });
    ui::button(frame, buttons.column(0, 2, 24), {"decline", tr("Not now"), Symbol::close, Tone::navy},
               [this] {
                 app_.network.request(device::Decline{invitation_.rival});
                 app_.stage.pop();
               });
    ui::button(frame, buttons.column(1, 2, 24), {"accept", tr("Accept"), Symbol::check},
               [this] { app_.stage.replace(accept_screen(app_, invitation_)); });
  }

 private:
  App& app_;
  device::Invitation invitation_;
  std::string terms_;
  bool withdrawn_ = false;
};

class WaitingDialog final : public ui::Screen {
 public:
  WaitingDialog(App& app, device::Invite invite, device::Profile rival)
      : app_(app),
        rival_(invite.rival),
        profile_(std::move(rival)),
        asked_at_(app.network.duels()->revision) {
    app.network.request(std::move(invite));
  }

  [[nodiscard]] std::string id() const override { return "waiting"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    const auto state = app_.network.duels();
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
    const Rect buttons =
        invitation_box(frame, tr("Invitation"), profile_,
                       waits ? tr("Waiting for {}…", profile_.name) : tr("No duel this time"),
                       waits ? tr("The duel begins as soon as they have picked a deck.") : refusal_);
    ui::button(frame, buttons.middle({260, 60}),
               waits ? ui::Button{"withdraw", tr("Never mind"), Symbol::close, Tone::navy}
                     : ui::Button{"ok", tr("OK")},
               [this] { withdraw(); });
  }

 private:
  void withdraw() {
    // By now the rival may be the one who invites.
    const auto state = app_.network.duels();
    const device::Invitation* invitation = invitation_with(*state, rival_);
    if (!invitation || invitation->mine) app_.network.request(device::Decline{rival_});
    app_.stage.pop();
  }

  App& app_;
  device::PlayerId rival_;
  device::Profile profile_;
  std::uint64_t asked_at_;
  std::string refusal_;
};

}  // namespace

std::unique_ptr<ui::Screen> invitation_dialog(App& app, device::Invitation invitation) {
  return std::make_unique<InvitationDialog>(app, std::move(invitation));
}

std::unique_ptr<ui::Screen> waiting_dialog(App& app, device::Invite invite, device::Profile rival) {
  return std::make_unique<WaitingDialog>(app, std::move(invite), std::move(rival));
}

}  // namespace mythtrail::screens
