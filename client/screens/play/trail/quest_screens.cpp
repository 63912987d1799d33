// The page of one quest.
#include "base/text.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/map/map_model.h"
#include "client/screens/common/pointer.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/common/story/story.h"
#include "client/screens/play/trail/screens.h"

namespace mythtrail::screens {
namespace {

using device::QuestStatus;

class QuestScreen final : public ui::Screen {
 public:
  QuestScreen(App& app, device::QuestListing listing)
      : app_(app), listing_(std::move(listing)), story_(app, listing_.ref) {}

  [[nodiscard]] std::string id() const override { return "quest"; }

  void refresh() override {
    story_.refresh();
    device::Quests quests(app_.device);
    listing_ = quests.get(listing_.ref).value_or(listing_);
    if (auto run = quests.state(listing_.ref)) run_ = std::move(*run);
    first_steps_ = first_steps_are_due(app_.device).value_or(false);
  }

  void draw(ui::Frame& frame) override {
    const quest::Quest& quest = *listing_.quest;
    const Story::Page page =
        story_.page(frame, quest.title, picture_of(quest), quest.language, [this] { app_.stage.pop(); });
    difficulty_stars(frame, Rect::around(page.picture.at(0.5, 1), {150, 48}), quest.difficulty);
    ui::scrolling(frame, page.text, "text", scroll_, [&](Rect& column) {
      story_.tell(frame, column, quest.description);
      frame.paragraph(facts(), column, look::sized(look::aside, 21), 18);
      if (!listing_.ready)
        frame.paragraph(tr("Some of its pictures have not arrived. Sync before you set off."), column,
                        look::fault, 18);
      if (listing_.most_money > 0) draw_prizes(frame, column);
      if (run_ && !run_->done.empty()) draw_stations(frame, column);
    });

    const std::string label = listing_.status == QuestStatus::not_started ? tr("Start")
                              : listing_.status == QuestStatus::started   ? tr("To the map")
                                                                          : tr("Play again");
    const Rect start = page.buttons.middle({330, 68});
    ui::button(frame, start, {"start-quest", label, Symbol::flag}, [this] {
      if (app_.stage.check(follow_quest(app_.device, listing_.ref, app_.session.position())))
        app_.stage.pop_to("map");
    });
    if (first_steps_) pointer_.draw(frame, start.at(0.85, 0.55));
  }

 private:
  [[nodiscard]] std::string facts() const {
    const quest::Quest& quest = *listing_.quest;
    const std::array difficulties{tr("Easy"), tr("Medium"), tr("Hard")};
    return fmt::format("{}  ·  {}  ·  {}", difficulties.at(static_cast<std::size_t>(quest.difficulty) - 1),
                       tr_n("{} station", "{} stations", std::ssize(quest.stations)),
                       quest.anywhere ? tr("Plays anywhere") : tr("Plays in one place"));
  }

  void draw_prizes(ui::Frame& frame, Rect& column) const {
    frame.paragraph(tr("You can win"), column, look::heading, 10);
    const Rect row = column.cut_top(170, 20);
    const auto prize = [&](int index, const std::string& label) {
      Rect cell = row.column(index, 3, 14);
      ui::panel(frame, cell, paint::Panel::paper);
      frame.text(label, cell.cut_bottom(46).inset(8, 4), look::centred(look::name));
      return cell.moved({0, 8});
    };
    frame.picture("coin", prize(0, tr("{} coins", listing_.most_money)).middle({84, 84}), paint::coin);
    booster(frame, prize(1, tr("A booster")).middle(paint::card_size(70)));
    if (!listing_.quest->reward_cards.empty())
      card_back(frame, prize(2, tr("A special card")).middle(paint::card_size(70)));
  }

  void draw_stations(ui::Frame& frame, Rect& column) {
    frame.paragraph(tr("Your story so far"), column, look::heading, 10);
    for (const device::StationState& done : run_->done) {
      const quest::Station& station = *done.station;
      ui::button(
          frame, column.cut_top(58, 10),
          {"station-" + folded(station.id), quest::title_of(station), sign_of(app_.features, station).symbol,
           Tone::paper},
          [this, id = station.id] { app_.stage.push(station_screen(app_, *run_, id, Visit::rereading)); });
    }
  }

  App& app_;
  device::QuestListing listing_;
  std::optional<device::RunState> run_;
  Story story_;
  ui::Scroll scroll_{.centred = true};
  Pointer pointer_;
  bool first_steps_ = false;
};

}  // namespace

std::unique_ptr<ui::Screen> quest_screen(App& app, device::QuestListing listing) {
  return std::make_unique<QuestScreen>(app, std::move(listing));
}

}  // namespace mythtrail::screens
