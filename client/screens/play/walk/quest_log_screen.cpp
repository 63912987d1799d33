// Every quest: those under way with their open stations, then the new and the finished ones.
#include "client/screens/common/map/map_model.h"
#include "client/screens/common/story/quest_pictures.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/trail/screens.h"
#include "client/screens/play/walk/screens.h"

namespace mythtrail::screens {
namespace {

class QuestLogScreen final : public ui::Screen {
 public:
  explicit QuestLogScreen(App& app) : app_(app), pictures_(app) {}

  [[nodiscard]] std::string id() const override { return "quest-log"; }

  void refresh() override {
    pictures_.refresh();
    const Result<> loaded = load();
    fault_ = loaded ? "" : loaded.error().message;
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "lake");
    const Rect board = ui::title_bar(frame, tr("Quests"), [this] { app_.stage.pop(); }).middle({860, 1180});
    ui::panel(frame, board, paint::Panel::parchment);
    ui::scrolling(frame, board.inset(40, 22), "list", scroll_, [&](Rect& column) {
      frame.paragraph(fault_, column, look::fault, 12);
      draw_section(frame, column, device::QuestStatus::started, tr("Under way"));
      draw_section(frame, column, device::QuestStatus::not_started, tr("New"));
      draw_section(frame, column, device::QuestStatus::finished, tr("Finished"));
      for (const device::UnplayableQuest& quest : unplayable_)
        frame.paragraph(quest.why.message, column, look::fault, 12);
      avatar(frame, column.cut_top(112, 6).middle({104, 104}), "gryphon-rider");
      frame.paragraph(tr("Hungry for more? New quests come from your groups."), column,
                      look::centred(look::body), 18);
      ui::button(frame, column.cut_top(60).middle({260, 60}),
                 {"to-groups", tr("Groups"), Symbol::group, Tone::navy},
                 [this] { app_.stage.push(groups_screen(app_)); });
    });
  }

 private:
  Result<> load() {
    MT_ASSIGN(listings_, device::Quests(app_.device).list());
    MT_ASSIGN(unplayable_, device::Quests(app_.device).unplayable());
    MT_ASSIGN(runs_, runs_to_follow(app_.device));
    return {};
  }

  void draw_section(ui::Frame& frame, Rect& column, device::QuestStatus status, std::string heading) {
    for (const device::QuestListing& listing : listings_) {
      if (listing.status != status) continue;
      frame.paragraph(std::exchange(heading, ""), column, look::heading, 10);
      const auto found = std::ranges::find(runs_, listing.ref, &device::RunState::ref);
      const device::RunState* run = found == runs_.end() ? nullptr : &*found;
      draw_quest(frame, column.cut_top(108, 12), listing, run);
      if (run != nullptr) draw_way_on(frame, column, *run, target_id(listings_, listing));
      column.cut_top(6);
    }
  }

  void draw_quest(ui::Frame& frame, Rect row, const device::QuestListing& listing,
                  const device::RunState* run) {
    ui::button(frame, row, {.id = target_id(listings_, listing), .tone = Tone::paper},
               [this, listing] { app_.stage.push(quest_screen(app_, listing)); });
    row = row.inset(14, 10);
    pictures_.medallion(frame, row.cut_left(84, 18).middle({84, 84}), listing.ref,
                        picture_of(*listing.quest));
    difficulty_stars(frame, row.cut_right(120, 12).middle({108, 34}), listing.quest->difficulty);
    frame.text(listing.quest->title, row.cut_top(52), look::heading);
    std::string line = listing.ready ? tr("Ready to play offline") : tr("Its pictures are still to come");
    if (run != nullptr && listing.ready && !run->done.empty())
      line = tr_n("{} station done. Tap to read it again.", "{} stations done. Tap to read them again.",
                  std::ssize(run->done));
    frame.text(line, row.cut_top(26), look::aside);
  }

  // The open stations, with the buttons beside them.
  void draw_way_on(ui::Frame& frame, Rect& column, const device::RunState& run, const std::string& id) {
    const bool astray = is_astray(run);
    const double rows = std::max<double>(run.open.size(), astray ? 2 : 1);
    Rect block = column.cut_top(rows * 62, 8);
    block.cut_left(32);
    Rect buttons = block.cut_right(220, 12);
    const bool followed = &run == &runs_.front();
    ui::button(frame, buttons.cut_top(54, 8),
               {"follow-" + id, followed ? tr("On the map") : tr("Follow"),
                followed ? Symbol::check : Symbol::map, followed ? Tone::green : Tone::navy},
               [this, ref = run.ref] { follow(ref); });
    if (astray) {
      ui::button(frame, buttons.cut_top(54), {"bring-" + id, tr("Bring it here"), Symbol::marker, Tone::navy},
                 [this, ref = run.ref] {
                   if (app_.stage.check(device::Quests(app_.device).bring_here(ref))) follow(ref);
                 });
    }
    for (const device::StationState& state : run.open) {
      Rect row = block.cut_top(54, 8);
      const Sign sign = sign_of(app_.features, *state.station);
      ui::emblem(frame, row.cut_left(48, 32).middle({44, 44}), sign.symbol, sign.color);
      frame.text(quest::title_of(*state.station), row.cut_top(30), look::name);
      frame.text(state.here ? tr("You are there!") : way_to(state), row, look::aside);
    }
  }

  void follow(const device::QuestRef& ref) {
    if (app_.stage.check(follow_quest(app_.device, ref, app_.session.position()))) app_.stage.pop_to("map");
  }

  App& app_;
  QuestPictures pictures_;
  std::vector<device::QuestListing> listings_;
  std::vector<device::UnplayableQuest> unplayable_;
  std::vector<device::RunState> runs_;
  std::string fault_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> quest_log_screen(App& app) {
  return std::make_unique<QuestLogScreen>(app);
}

}  // namespace mythtrail::screens
