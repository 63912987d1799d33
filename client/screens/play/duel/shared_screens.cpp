// Two players on one device.
#include "client/screens/common/page.h"
#include "client/screens/play/duel/deck_choice.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/duel/shared_match.h"
#include "client/screens/play/fight/fight_screen.h"
#include "client/ui/choice.h"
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
    Rect room = open_page(app_, frame, {.most = {frame.pick(620, 720), frame.pick(540, 420, 220)}});
    const double side = frame.pick(230, 130, 116);
    const Rect picture = frame.low() ? room.cut_left(310, 10) : room.cut_top(side + frame.pick(20, 50));
    const Rect portrait = picture.middle({side, side});
    for (const double place : {-1.0, 1.0, -0.55, 0.55}) {
      const Point centre = portrait.centre() + Point{0.9 * place, 0.19 * place * place} * side;
      card_back(frame, Rect::around(centre, paint::card_size(side * 0.52)),
                {.rotation = 24 * place, .detail = 2});
    }
    avatar(frame, portrait, next_.picture);
    ui::ribbon(frame, room.cut_top(frame.pick(92, 60), 8), theme::green, tr("{}'s turn", next_.name));
    const Rect foot = room.cut_bottom(frame.pick(72, 56), frame.pick(32, 8));
    frame.text(tr("Pass the device. No peeking, {}!", other_.name), room,
               look::centred(look::sized(look::light, 27)));
    ui::button(frame, foot.middle({frame.pick(360, 300), foot.h}),
               {"show-hand", tr("Show my cards"), Symbol::eye},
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
      if (const Result<> read = choice.refresh(terms_); !read) app_.stage.toast(read.error().message);
    }
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("Two on this device"), .landscape = "lake"});
    // Above a phone's keyboard there is room only for the name.
    if (frame.narrow() && room.h < 420) return draw_players(frame, room);
    const Panes panes = split(frame, room, {.width = 480, .height = 470, .gap = 28, .phone_share = 0.42});
    draw_players(frame, panes.first);
    draw_decks(frame, panes.second);
  }

 private:
  void draw_players(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy);
    if (unfinished_) {
      ui::button(frame, area.cut_bottom(ui::button_height(frame), frame.pick(16, 8)),
                 {"resume", tr("Back to your duel"), Symbol::play, Tone::green}, [this] { hand_over(app_); });
    }
    name_.draw(frame, area.cut_bottom(frame.pick(56, 48), frame.pick(8, 4)),
               {.id = "friend", .placeholder = tr("Your friend's name"), .on_enter = [this] {
                  app_.stage.focus("");
                }});
    face_off(frame, area, me_, {friend_name(), friend_picture(me_)});
  }

  void draw_decks(ui::Frame& frame, Rect area) {
    area = sheet(frame, area);
    const Rect seats = area.cut_top(frame.pick(56, 48), frame.pick(14, 2));
    for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
      const bool own = seat == fight::Seat::a;
      ui::button(
          frame, seats.column(own ? 0 : 1, 2, frame.pick(14, 6)),
          ui::as_choice({own ? "own-deck" : "friends-deck", tr("{}'s deck", own ? me_.name : friend_name()),
                         seat == choosing_ ? Symbol::check : Symbol::none, Tone::paper},
                        seat == choosing_),
          [this, seat] { choosing_ = seat; });
    }
    DeckChoice& choice = decks_[choosing_];
    const auto head = [&](Rect& column) {
      draw_term_switch(frame, column, "rules-classic", tr("Classic rules"), is_classic(), [this] {
        terms_.format = is_classic() ? device::DuelFormat::standard : device::DuelFormat::classic;
        app_.stage.refresh();
      });
    };
    draw_deck_choice(app_, frame, area, choice, scroll_, head,
                     {{"start-duel", tr("Duel!"), Symbol::swords, Tone::gold, choice.chosen() != nullptr},
                      [this] { ask_to_start(); }});
  }

  void ask_to_start() {
    if (!unfinished_) return start();
    ui::ask(app_.stage, {tr("Start a new duel?"), tr("Your unfinished duel will be gone."), tr("Start")},
            [this] { start(); });
  }

  [[nodiscard]] std::string friend_name() const { return name_.text().empty() ? tr("Friend") : name_.text(); }

  [[nodiscard]] bool is_classic() const { return terms_.format == device::DuelFormat::classic; }

  void start() {
    fight::Setup setup{.seed = app_.next_seed(),
                       .opening = {.rules = is_classic() ? cards::Rules::duel : cards::Rules::standard}};
    for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
      if (const device::OwnedDeck* chosen = decks_[seat].chosen()) setup.decks[seat] = chosen->deck;
    }
    if (app_.stage.check(SharedMatch::start(app_.device, std::move(setup), friend_name()))) hand_over(app_);
  }

  App& app_;
  device::DuelOptions terms_{.home_made = true};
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
