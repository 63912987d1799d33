// Building a deck from offers, and then waiting for the rival's.
#include <fmt/format.h>

#include <map>

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/deck_parts.h"
#include "client/screens/play/cards/offer_view.h"
#include "client/screens/play/duel/on_screen.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/ui/dialog.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

// Such as "Wild 4", the largest first.
std::vector<std::string> largest_tribes(const cards::Deck& deck, std::size_t most) {
  std::multimap<int, std::string, std::greater<>> by_count;
  for (const cards::TribeRow& row : cards::tribes()) {
    const int count = drafting::count_of(row.tribe, deck.cards);
    if (row.tribe != cards::Tribe::none && count > 0) by_count.emplace(count, cards::name_of(row.tribe));
  }
  std::vector<std::string> largest;
  for (const auto& [count, name] : by_count) {
    if (largest.size() < most) largest.push_back(fmt::format("{}\u00A0{}", name, count));
  }
  return largest;
}

void draw_picks(ui::Frame& frame, Rect area, const CardView& view, ui::Scroll& scroll,
                const std::vector<cards::Card>& picks) {
  ui::scrolling(frame, area, "drafted-cards", scroll,
                [&](Rect& column) { draw_card_grid(frame, column, view, picks); });
}

class PicksScreen final : public ui::Screen {
 public:
  PicksScreen(App& app, std::vector<cards::Card> picks) : app_(app), cards_(app), picks_(std::move(picks)) {}

  [[nodiscard]] std::string id() const override { return "draft-picks"; }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("Your deck"), .landscape = "lake"});
    draw_picks(frame, sheet(frame, room), cards_, scroll_, picks_);
  }

 private:
  App& app_;
  CardView cards_;
  std::vector<cards::Card> picks_;
  ui::Scroll scroll_;
};

class DraftScreen final : public ui::Screen {
 public:
  DraftScreen(App& app, std::shared_ptr<const device::LiveDuel> duel)
      : app_(app), duel_(std::move(duel)), cards_(app) {}

  [[nodiscard]] std::string id() const override { return std::string(draft_screen_id); }

  void refresh() override {
    auto latest = app_.session.duels()->find(duel_->id);
    if (!latest || !latest->draft) return;
    if (latest->draft->picks() != draft().picks()) scroll_ = {};
    duel_ = std::move(latest);
  }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) leave_duel(app_, *duel_);
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    Rect room = open_page(
        app_, frame,
        {.title = title(),
         .landscape = "lake",
         .tools = {{{"to-picks", tr("Your deck"), Symbol::cards, Tone::navy,
                     draft().picks() > 0 && !draft().done()},
                    [this] { app_.stage.push(std::make_unique<PicksScreen>(app_, draft().deck.cards)); }},
                   {{"give-up", tr("Give up"), Symbol::flag, Tone::navy}, [this] { ask_to_give_up(); }}},
         .on_back = [this] { leave_duel(app_, *duel_); }});
    const double gap = frame.pick(24, 6);
    draw_summary(frame, frame.upright() ? room.cut_bottom(frame.pick(260, 96), gap)
                                        : room.cut_right(frame.pick(290, 200), gap));
    if (draft().done()) return draw_deck(frame, sheet(frame, room));
    if (draft().offer() == nullptr) return draw_heroes(frame, sheet(frame, room));
    draw_offer(frame, room, cards_, *draft().offer(), [this](std::size_t place) { return picking(place); });
  }

 private:
  [[nodiscard]] const drafting::Draft& draft() const { return duel_->draft.value(); }

  [[nodiscard]] std::string title() const {
    if (draft().done()) return tr("Your deck");
    return draft().offer() != nullptr ? tr("Take one card") : tr("Choose a hero");
  }

  void draw_summary(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::paper);
    area = area.inset(frame.pick(18, 8));
    const Rect curve =
        frame.upright() ? area.cut_right(area.w * 0.46, 8) : area.cut_bottom(frame.pick(200, 110), 8);
    draw_cost_curve(frame, curve, draft().deck);
    Rect head = area.cut_top(frame.pick(56, 32), 2);
    if (duel_->turn_ends) draw_duel_timer(app_, frame, head.cut_right(head.h, 4), *duel_);
    frame.text(tr("{} of {}", draft().deck.cards.size(), draft().offers.size()), head, look::heading);
    paint::TextStyle style = look::aside;
    style.vertical = paint::Align::start;
    const std::vector<std::string> tribes = largest_tribes(draft().deck, frame.narrow() ? 3 : SIZE_MAX);
    frame.text(fmt::format("{}", fmt::join(tribes, frame.narrow() ? ", " : "\n")), area, style);
  }

  void draw_heroes(ui::Frame& frame, Rect area) {
    draw_hero_choice(app_, frame, area, scroll_, [this](std::size_t place) {
      return HeroTap{fmt::format("pick-{}", place + 1), picking(place)};
    });
  }

  void draw_deck(ui::Frame& frame, Rect area) {
    const std::string& rival = duel_->profile.name;
    frame.paragraph(duel_->connected ? tr("{} is still picking.", rival)
                                     : tr("Nothing is lost. You go on when {} is back.", rival),
                    area, look::centred(look::name), 6);
    frame.mark("drafted", area);
    draw_picks(frame, area, cards_, scroll_, draft().deck.cards);
  }

  ui::Action picking(std::size_t choice) {
    return [this, pick = device::DraftPick{duel_->id, draft().picks(), choice}] {
      app_.stage.play("page");
      app_.session.request(pick);
    };
  }

  void ask_to_give_up() {
    ui::ask(app_.stage, {tr("Give up?"), tr("It counts as a lost duel."), tr("Give up"), Tone::red}, [this] {
      app_.session.request(device::PlayMove{duel_->id, fight::Move::give_up(duel_->seat)});
    });
  }

  App& app_;
  std::shared_ptr<const device::LiveDuel> duel_;  // As it last was with a draft.
  CardView cards_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> draft_screen(App& app, std::shared_ptr<const device::LiveDuel> duel) {
  note_on_screen(app, duel->id);
  return std::make_unique<DraftScreen>(app, std::move(duel));
}

}  // namespace mythtrail::screens
