// The last step before a duel, for the one who invites and for the one who accepts.
#include "client/screens/common/page.h"
#include "client/screens/common/well_switch.h"
#include "client/screens/play/duel/deck_choice.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "game/device/duels/turn_timer.h"

namespace mythtrail::screens {
namespace {

class ChallengeScreen : public ui::Screen {
 public:
  ChallengeScreen(App& app, device::Duellist rival, const device::DuelOptions& terms, std::string verb)
      : app_(app), rival_(std::move(rival)), terms_(terms), verb_(std::move(verb)), decks_(app.device) {}

  [[nodiscard]] std::string id() const override { return "challenge"; }

  void refresh() override {
    me_ = own_hero(app_);
    terms_words_ = terms_in_words(app_.device, terms_);
    if (const Result<> read = decks_.refresh(); !read) app_.stage.toast(read.error().message);
  }

  void draw(ui::Frame& frame) override {
    const Rect page = open_page(app_, frame, {.title = tr("Get ready"), .landscape = "lake"});
    const Panes panes = split(frame, page, {.width = 480, .height = 470, .gap = 28});
    Rect side = sheet(frame, panes.first, paint::Panel::navy);
    draw_switches(frame, side);
    const paint::TextStyle style = look::centred(look::sized(look::light, frame.pick(23, 20)));
    const double terms_height = frame.pick(96, frame.text_height(terms_words_, style, side.w));
    frame.text(terms_words_, side.cut_bottom(terms_height), style);
    face_off(frame, side, me_, hero_from(rival_.profile));

    Rect room = sheet(frame, panes.second);
    frame.text(tr("Pick your deck"), room.cut_top(frame.pick(50, 28), frame.pick(6, 0)), look::heading);
    draw_deck_choice(app_, frame, room, decks_, scroll_,
                     {{"start-duel", verb_, Symbol::swords, Tone::gold, decks_.chosen() != nullptr},
                      [this] { begin(decks_.chosen()->deck); }});
  }

 protected:
  // Cuts what it needs off the bottom of `side`.
  virtual void draw_switches(ui::Frame& /*frame*/, Rect& /*side*/) {}
  virtual void begin(const cards::Deck& deck) = 0;

  App& app_;
  device::Duellist rival_;
  device::DuelOptions terms_;

 private:
  std::string verb_;
  DeckChoice decks_;
  Hero me_;
  std::string terms_words_;
  ui::Scroll scroll_;
};

class InviteScreen final : public ChallengeScreen {
 public:
  InviteScreen(App& app, device::Rival rival, const device::DuelOptions& terms)
      : ChallengeScreen(app, std::move(rival.player), terms, tr("Invite")), groups_(std::move(rival.groups)) {
    if (!terms_.group && !groups_.empty()) terms_.group = groups_.front();
  }

 private:
  void draw_switches(ui::Frame& frame, Rect& side) override {
    const auto add = [&](const std::string& id, const std::string& label, bool on, ui::Action flip) {
      const Rect row = side.cut_bottom(frame.pick(62, ui::least_target_side), frame.pick(8, 4));
      well_switch(frame, row, id, label, on, [this, flip = std::move(flip)] {
        flip();
        app_.stage.refresh();
      });
    };
    add("timer", tr("Turn timer"), terms_.turn_time.count() > 0,
        [this] { device::toggle_turn_timer(terms_); });
    if (groups_.empty() || terms_.tournament) return;
    add("ranked", groups_.size() > 1 ? tr("Ladder (tap for the next)") : tr("Count on the ladder"),
        terms_.group.has_value(), [this] { next_group(); });
  }

  // Each shared group in turn, and then none.
  void next_group() {
    const auto next = terms_.group ? std::ranges::find(groups_, *terms_.group) + 1 : groups_.begin();
    terms_.group = next < groups_.end() ? std::optional(*next) : std::nullopt;
  }

  void begin(const cards::Deck& deck) override {
    app_.stage.replace(waiting_dialog(app_, {rival_.id, deck, terms_}, rival_.profile));
  }

  std::vector<device::GroupId> groups_;
};

class AcceptScreen final : public ChallengeScreen {
 public:
  AcceptScreen(App& app, const device::Invitation& invitation)
      : ChallengeScreen(app, {invitation.rival, invitation.profile}, invitation.options, tr("Duel!")) {}

  void refresh() override {
    if (awaits_answer(*app_.session.duels(), rival_.id, terms_)) return ChallengeScreen::refresh();
    app_.stage.pop();
    app_.stage.toast(tr("{} is no longer waiting.", rival_.profile.name));
  }

 private:
  void begin(const cards::Deck& deck) override {
    app_.session.request(device::Accept{rival_.id, deck});
    app_.stage.pop();
  }
};

}  // namespace

std::unique_ptr<ui::Screen> invite_screen(App& app, device::Rival rival, device::DuelOptions terms) {
  return std::make_unique<InviteScreen>(app, std::move(rival), terms);
}

std::unique_ptr<ui::Screen> accept_screen(App& app, const device::Invitation& invitation) {
  return std::make_unique<AcceptScreen>(app, invitation);
}

}  // namespace mythtrail::screens
