#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/people/marked_avatar.h"
#include "client/ui/dialog.h"
#include "game/device/duels/seasons.h"

namespace mythtrail::screens {
namespace {

// What both ends of an invitation see.
struct InvitationCard {
  std::string title;
  std::string avatar;
  Symbol symbol;
  std::string headline;
  std::string text;
  ui::Buttons actions;
};

void draw_invitation_card(ui::Frame& frame, const InvitationCard& card, ui::Scroll& scroll) {
  ui::dialog_page(frame, {card.title, card.actions}, scroll, [&](Rect& column) {
    const double side = frame.pick(144, 110, 68);
    const double gap = frame.pick(18, 10, 4);
    marked_avatar(frame, column.cut_top(side, gap).middle({side, side}), card.avatar, card.symbol,
                  theme::red);
    frame.paragraph(card.headline, column, look::centred(look::heading), gap);
    frame.paragraph(card.text, column, look::centred(look::body), gap);
  });
}

std::string invited_terms_in_words(device::Device& device, const device::DuelOptions& terms) {
  std::string words = rules_in_words(terms) + "\n" + terms_in_words(device, terms);
  if (terms.group && device::Seasons(device).latest(*terms.group).value_or(terms.season) != terms.season)
    words += "\n" + tr("Your devices are in different seasons, and it counts in theirs.");
  return words;
}

class InvitationDialog final : public ui::Screen {
 public:
  InvitationDialog(App& app, device::Invitation invitation)
      : app_(app),
        invitation_(std::move(invitation)),
        game_(invitation_.sitting ? std::optional(app.features.sitting_game(*invitation_.sitting))
                                  : std::nullopt),
        terms_(invitation_.sitting ? game_.value().describe(invitation_.sitting->options)
                                   : invited_terms_in_words(app.device, invitation_.options)) {}

  [[nodiscard]] std::string id() const override { return "invitation"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (!awaits_answer(*app_.session.duels(), invitation_.rival, invitation_.options, invitation_.sitting))
      withdrawn_ = true;
  }

  void draw(ui::Frame& frame) override {
    draw_invitation_card(
        frame,
        {game_ ? game_->title : tr("A duel?"), invitation_.profile.avatar,
         game_ ? game_->symbol : Symbol::swords, invitation_in_words(app_.features, invitation_),
         withdrawn_ ? tr("{} is no longer waiting.", invitation_.profile.name) : terms_, answers()},
        scroll_);
  }

 private:
  ui::Buttons answers() {
    if (withdrawn_) return {{{"ok", tr("OK")}, [this] { app_.stage.pop(); }}};
    return {{{"decline", tr("Not now"), Symbol::close, Tone::navy}, [this] { decline(); }},
            {{"accept", tr("Accept"), Symbol::check}, [this] { accept(); }}};
  }

  void decline() {
    app_.session.request(device::Decline{invitation_.rival});
    app_.stage.pop();
  }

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
  ui::Scroll scroll_;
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
    const std::string prospect =
        game_ ? tr("The game begins as soon as they accept.") : tr("The duel begins as soon as they accept.");
    const ui::Button leave = waits ? ui::Button{"withdraw", tr("Never mind"), Symbol::close, Tone::navy}
                                   : ui::Button{"ok", tr("OK")};
    draw_invitation_card(frame,
                         {tr("Invitation"),
                          profile_.avatar,
                          game_ ? game_->symbol : Symbol::swords,
                          waits ? tr("Waiting for {}…", profile_.name) : refused,
                          waits ? prospect : refusal_,
                          {{leave, [this] { withdraw(); }}}},
                         scroll_);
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
  ui::Scroll scroll_;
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
