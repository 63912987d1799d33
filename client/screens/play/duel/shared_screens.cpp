// Two players on one device.
#include "client/screens/play/duel/deck_choice.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/duel/shared_match.h"
#include "client/screens/play/fight/fight_screen.h"
#include "client/ui/dialog.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {
namespace {

// Covers the table with the name of whoever is to move.
void hand_over(App& app);

class SharedTurnScreen final : public FightScreen {
 public:
  SharedTurnScreen(App& app, std::unique_ptr<SharedMatch> match) : FightScreen(app, std::move(match), {}) {}

  // The hand is covered the moment that the turn ends, since the device is on its way by then.
  void draw(ui::Frame& frame) override {
    if (!model().rival_to_move()) return FightScreen::draw(frame);
    app().stage.pop();
    hand_over(app());
  }

 private:
  [[nodiscard]] std::optional<Verdict> verdict() const override {
    auto verdict = FightScreen::verdict();
    if (verdict && verdict->winner == model().seat())
      verdict->headline = tr("{} wins", model().match().guest().value().name);
    return verdict;
  }

  void leave() override { app().stage.pop(); }
};

class HandoverScreen final : public ui::Screen {
 public:
  HandoverScreen(App& app, std::unique_ptr<SharedMatch> match)
      : app_(app),
        next_(match->hero(match->sight().view.seat)),
        other_(match->rival()),
        match_(std::move(match)) {}

  [[nodiscard]] std::string id() const override { return "handover"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "lake");
    frame.fill(frame.bounds(), theme::navy.alpha(0.7));
    ui::title_bar(frame, "", [this] { app_.stage.pop(); });
    Rect room = frame.bounds().middle({620, 540});
    const Rect portrait = room.cut_top(250).middle({230, 230});
    for (const double side : {-1.0, 1.0, -0.55, 0.55}) {
      card_back(frame,
                Rect::around(portrait.centre() + Point{210 * side, 44 * side * side}, paint::card_size(120)),
                {.rotation = 24 * side, .detail = 2});
    }
    avatar(frame, portrait, next_.picture);
    ui::ribbon(frame, room.cut_top(92, 8), theme::green, tr("{}'s turn", next_.name));
    frame.text(tr("Pass the device. No peeking, {}!", other_.name), room.cut_top(70, 16),
               look::centred(look::sized(look::light, 27)));
    ui::button(frame, room.cut_top(72).middle({360, 72}), {"show-hand", tr("Show my cards"), Symbol::eye},
               [this] { app_.stage.replace(std::make_unique<SharedTurnScreen>(app_, std::move(match_))); });
  }

 private:
  App& app_;
  Hero next_;
  Hero other_;
  std::unique_ptr<SharedMatch> match_;
};

void hand_over(App& app) {
  auto match = SharedMatch::resume(app.device);
  if (app.stage.check(match) && *match)
    app.stage.push(std::make_unique<HandoverScreen>(app, std::move(*match)));
}

class SharedSetupScreen final : public ui::Screen {
 public:
  explicit SharedSetupScreen(App& app)
      : app_(app), decks_{{DeckChoice(app.device), DeckChoice(app.device)}} {}

  [[nodiscard]] std::string id() const override { return "one-device-setup"; }

  void refresh() override {
    me_ = own_hero(app_);
    unfinished_ = SharedMatch::resume(app_.device).value_or(nullptr) != nullptr;
    for (DeckChoice& choice : decks_.both) {
      if (const Result<> read = choice.refresh(); !read) app_.stage.toast(read.error().message);
    }
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "lake");
    Rect room = ui::title_bar(frame, tr("Two on this device"), [this] { app_.stage.pop(); });
    room = room.inset(10, 0).middle({1220, 1180});
    Rect side = frame.upright() ? room.cut_top(470, 28) : room.cut_left(480, 28);
    ui::panel(frame, side, paint::Panel::navy);
    side = side.inset(28, 24);
    if (unfinished_) {
      ui::button(frame, side.cut_bottom(60, 16),
                 {"resume", tr("Back to your duel"), Symbol::play, Tone::green}, [this] { hand_over(app_); });
    }
    name_.draw(frame, side.cut_bottom(56, 8), {.id = "friend", .placeholder = tr("Your friend's name")});
    face_off(frame, side, me_, {friend_name(), friend_picture(me_)});

    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(36, 30);
    const Rect tabs = room.cut_top(56, 14);
    for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
      const bool own = seat == fight::Seat::a;
      ui::button(
          frame, tabs.column(own ? 0 : 1, 2, 14),
          {own ? "own-deck" : "friends-deck", tr("{}'s deck", own ? me_.name : friend_name()),
           seat == choosing_ ? Symbol::check : Symbol::none, seat == choosing_ ? Tone::green : Tone::paper},
          [this, seat] { choosing_ = seat; });
    }
    ui::button(frame, room.cut_bottom(68, 10).middle({320, 68}),
               {"start-duel", tr("Duel!"), Symbol::swords, Tone::gold, decks_[choosing_].chosen() != nullptr},
               [this] {
                 if (!unfinished_) return start();
                 ui::ask(app_.stage,
                         {tr("Start a new duel?"), tr("Your unfinished duel will be gone."), tr("Start")},
                         [this] { start(); });
               });
    draw_deck_choice(app_, frame, room, decks_[choosing_], scroll_);
  }

 private:
  [[nodiscard]] std::string friend_name() const { return name_.text().empty() ? tr("Friend") : name_.text(); }

  void start() {
    fight::Setup setup{.seed = app_.next_seed()};
    for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
      if (const device::OwnedDeck* chosen = decks_[seat].chosen()) setup.decks[seat] = chosen->deck;
    }
    if (app_.stage.check(SharedMatch::start(app_.device, std::move(setup), friend_name()))) hand_over(app_);
  }

  App& app_;
  fight::BySeat<DeckChoice> decks_;
  fight::Seat choosing_ = fight::Seat::a;
  Hero me_;
  bool unfinished_ = false;
  ui::TextField name_{40};
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> shared_setup_screen(App& app) {
  return std::make_unique<SharedSetupScreen>(app);
}

}  // namespace mythtrail::screens
