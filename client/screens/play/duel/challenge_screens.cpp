// The last step before a duel, for the one who invites and for the one who accepts.
#include "client/screens/common/page.h"
#include "client/screens/common/well_switch.h"
#include "client/screens/play/duel/deck_choice.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/ui/choice.h"
#include "game/device/duels/proposals.h"
#include "game/device/duels/turn_timer.h"

namespace mythtrail::screens {
namespace {

void draw_fan(ui::Frame& frame, Rect area) {
  for (const double place : {-1.0, 1.0, 0.0}) {
    const Point centre = area.centre() + Point{130 * place, 20 * place * place};
    card_back(frame, Rect::around(centre, paint::card_size(140)), {.rotation = 14 * place, .detail = 2});
  }
}

class ChallengeScreen : public ui::Screen {
 public:
  ChallengeScreen(App& app, device::Duellist rival, const device::DuelOptions& terms, std::string verb)
      : app_(app), rival_(std::move(rival)), terms_(terms), verb_(std::move(verb)), decks_(app.device) {}

  [[nodiscard]] std::string id() const override { return "challenge"; }

  void refresh() override {
    me_ = own_hero(app_);
    terms_words_ = terms_in_words(app_.device, terms_);
    if (const Result<> read = decks_.refresh(terms_); !read) app_.stage.toast(read.error().message);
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
    draw_heading(frame, room);
    drafts() ? draw_draft_words(frame, room) : draw_decks(frame, room);
  }

 protected:
  [[nodiscard]] bool drafts() const { return terms_.format == device::DuelFormat::draft; }

  // Cuts what it needs off the bottom of `side`.
  virtual void draw_switches(ui::Frame& /*frame*/, Rect& /*side*/) {}
  // These two cut what they need off the top.
  virtual void draw_heading(ui::Frame& frame, Rect& room) = 0;
  virtual void draw_above_decks(ui::Frame& frame, Rect& column) = 0;
  virtual void begin(const cards::Deck& deck) = 0;

  App& app_;
  device::Duellist rival_;
  device::DuelOptions terms_;

 private:
  void draw_draft_words(ui::Frame& frame, Rect room) {
    draw_start(frame, room, {{"start-duel", verb_, Symbol::swords}, [this] { begin({}); }});
    ui::scrolling(frame, room, "draft-words", scroll_, [&](Rect& column) {
      frame.paragraph(rules_in_words(terms_), column, look::name, 8);
      frame.paragraph(
          tr("Take one card of three, {} times, and then a hero. Your picks stay secret, and your "
             "own cards do not matter.",
             drafting::offer_count),
          column, look::body, 8);
      if (terms_.turn_time.count() > 0) {
        frame.paragraph(tr("After {} seconds, the computer picks the rest.", device::draft_time.count()),
                        column, look::body);
      }
      if (!frame.compact()) draw_fan(frame, column.cut_top(280));
    });
  }

  void draw_decks(ui::Frame& frame, Rect room) {
    draw_deck_choice(app_, frame, room, decks_, scroll_,
                     [&](Rect& column) { draw_above_decks(frame, column); },
                     {{"start-duel", verb_, Symbol::swords, Tone::gold, decks_.chosen() != nullptr},
                      [this] { begin(decks_.chosen()->deck); }});
  }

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
    terms_.format = device::usual_format(terms_);
  }

 private:
  ui::Action changing(ui::Action change) {
    return [this, change = std::move(change)] {
      change();
      app_.stage.refresh();
    };
  }

  void draw_heading(ui::Frame& frame, Rect& room) override {
    using enum device::DuelFormat;
    const auto choice = [&](std::string id, std::string label, device::DuelFormat format) {
      return ui::ButtonAction{ui::as_choice({std::move(id), std::move(label), Symbol::none, Tone::paper},
                                            terms_.format == format),
                              changing([this, format] { device::choose_format(terms_, format); })};
    };
    const ui::Buttons choices{choice("rules-draft", tr("Drafting"), draft),
                              choice("rules-standard", tr("My deck"), standard),
                              choice("rules-classic", tr("Classic"), classic)};
    Rect row = room.cut_top(frame.pick(56, ui::least_target_side), frame.pick(14, 2));
    const double gap = frame.pick(14, 4);
    const auto width_of = [&](const ui::ButtonAction& it) {
      return frame.text_size(it.look.label, look::name).w;
    };
    double spare = row.w + gap;
    for (const ui::ButtonAction& it : choices) spare -= width_of(it) + gap;
    for (const ui::ButtonAction& it : choices)
      ui::button(frame, row.cut_left(width_of(it) + spare / std::ssize(choices), gap), it.look, it.on_tap);
  }

  void draw_above_decks(ui::Frame& frame, Rect& column) override {
    if (terms_.tournament) return;
    draw_term_switch(frame, column, "home-made", tr("Allow home-made cards"), terms_.home_made,
                     changing([this] { device::toggle_home_made(terms_); }));
  }

  void draw_switches(ui::Frame& frame, Rect& side) override {
    const auto add = [&](const std::string& id, const std::string& label, bool on, ui::Action flip) {
      const Rect row = side.cut_bottom(frame.pick(62, ui::least_target_side), frame.pick(8, 4));
      well_switch(frame, row, id, label, on, changing(std::move(flip)));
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
    device::choose_group(terms_, next < groups_.end() ? std::optional(*next) : std::nullopt);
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
  void draw_heading(ui::Frame& frame, Rect& room) override {
    if (drafts()) return;
    frame.text(tr("Pick your deck"), room.cut_top(frame.pick(50, 28), frame.pick(6, 0)), look::heading);
  }

  void draw_above_decks(ui::Frame& frame, Rect& column) override {
    frame.paragraph(rules_in_words(terms_), column, look::aside, 8);
  }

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
