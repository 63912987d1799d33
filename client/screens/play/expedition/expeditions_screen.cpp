// The trails that the player can take, and what they have won on them.
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/list_row.h"
#include "client/screens/play/expedition/screens.h"
#include "client/screens/play/expedition/stored_expedition.h"
#include "client/ui/dialog.h"
#include "game/device/groups/groups.h"
#include "game/rules/cards/wording.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::screens {
namespace {

struct Trophy {
  std::string id;
  std::string name;
  std::string picture;
  std::string about;
  bool won = false;
};

class ExpeditionsScreen final : public ui::Screen {
 public:
  explicit ExpeditionsScreen(App& app) : app_(app), cards_(app) {}

  [[nodiscard]] std::string id() const override { return "expeditions"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(
        app_, frame,
        {.title = tr("Expeditions"), .landscape = "crag", .most = {1220, frame.upright() ? 1100.0 : 540}});
    tabbed_panes(
        frame, room, {}, tab_,
        {{"tab-trails", tr("Trails"), Symbol::signs}, [&](Rect area) { draw_trails(frame, area); }},
        {{"tab-trophies", tr("Trophies"), Symbol::trophy}, [&](Rect area) { draw_trophies(frame, area); }});
  }

 private:
  Result<> load() {
    MT_TRY(own_.refresh(app_.device, std::nullopt));
    MT_ASSIGN(groups_, device::Groups(app_.device).list());
    MT_ASSIGN(const device::Trophies trophies, device::Expeditions(app_.device).trophies());
    best_points_ = trophies.best_points;
    bosses_.clear();
    for (const expedition::Boss& boss : expedition::bosses()) {
      bosses_.push_back({fmt::format("boss-{}", boss.id), translated(boss.name), std::string(boss.picture),
                         fmt::format("{}\n{}", translated(boss.trick), fight::warning_line(boss.perks)),
                         trophies.bosses.contains(boss.id)});
    }
    heroes_.clear();
    for (const cards::Hero& hero : cards::heroes()) {
      heroes_.push_back({"hero-" + hero.id, cards::shown_name(hero), hero.picture, cards::shown_story(hero),
                         trophies.heroes.contains(hero.id)});
    }
    return {};
  }

  void draw_trails(ui::Frame& frame, Rect area) {
    ui::scrolling(frame, sheet(frame, area), "trails", trail_scroll_, [&](Rect& column) {
      draw_welcome(frame, column);
      draw_own_trail(frame, column);
      if (groups_.empty()) {
        frame.paragraph(tr("In a group, everybody can try the same trail."), column, look::aside);
      }
      int number = 0;
      for (const device::Group& group : groups_) {
        list_row(frame, column,
                 {.id = fmt::format("group-{}", ++number),
                  .on_tap = [this, id = group.id] { app_.stage.push(expedition_board_screen(app_, id)); },
                  .picture = [&](Rect box) { ui::emblem(frame, box, Symbol::group, theme::blue); },
                  .name = group.charter.name,
                  .aside = tr("One trail for the whole group")});
      }
    });
  }

  static void draw_welcome(ui::Frame& frame, Rect& column) {
    const std::string words = tr("Seven fights, and a card or a relic before each. How far can you get?");
    const double side = frame.pick(150, 96, 64);
    const double gap = frame.pick(20, 10);
    const double height = std::max(side, frame.text_height(words, look::body, column.w - side - gap));
    Rect row = column.cut_top(height, gap);
    avatar(frame, row.cut_left(side, gap).middle({side, side}), "dwarf-explorer");
    frame.text(words, row, look::body);
  }

  void draw_own_trail(ui::Frame& frame, Rect& column) {
    ListRow row{
        .picture = [&](Rect box) { ui::emblem(frame, box, Symbol::compass, theme::green); },
        .name = tr("Your own trail"),
        .aside = best_points_ > 0 ? tr("Your best score: {}", best_points_) : tr("New every time"),
        .buttons = {{{"set-out", tr("Set out"), Symbol::play}, [this] { set_out(app_, std::nullopt); }}}};
    if (const device::SavedExpedition* saved = own_.under_way()) {
      row.picture = [&frame, this, saved](Rect box) { cards_.hero(frame, saved->run.hero().picture, box); };
      row.aside = tr("Fight {} of {}", saved->run.stage() + 1, expedition::stages.size());
      row.buttons = {{{"go-on", tr("Go on"), Symbol::play}, [this] {
                        if (const auto* latest = own_.under_way())
                          app_.stage.push(expedition_screen(app_, *latest));
                      }}};
    }
    list_row(frame, column, row);
  }

  void draw_trophies(ui::Frame& frame, Rect area) {
    ui::scrolling(
        frame, sheet(frame, area, paint::Panel::navy), "trophies", trophy_scroll_, [&](Rect& column) {
          draw_shelf(frame, column, tr("Bosses beaten"),
                     tr("The first win against each pays {} coins.", progress::first_boss_win_money),
                     bosses_);
          draw_shelf(frame, column, tr("Heroes who made it"),
                     tr("The first win with each pays {} coins.", progress::first_expedition_win_money),
                     heroes_);
        });
  }

  void draw_shelf(ui::Frame& frame, Rect& column, const std::string& title, const std::string& reward,
                  const std::vector<Trophy>& trophies) {
    frame.paragraph(
        fmt::format("{}: {}/{}", title, std::ranges::count(trophies, true, &Trophy::won), trophies.size()),
        column, look::gold_heading, 2);
    frame.paragraph(reward, column, look::light_aside, 8);
    const ui::Grid cells{.least_width = ui::least_target_side, .aspect = 1, .most_columns = 6};
    ui::grid(column, cells, trophies.size(), [&](std::size_t index, Rect cell) {
      const Trophy& trophy = trophies[index];
      cards_.hero(frame, trophy.picture, cell, {.tint = trophy.won ? theme::white : theme::grey.darker(0.3)});
      if (trophy.won)
        ui::emblem(frame, Rect::around(cell.at(0.85, 0.85), frame.pick(32, 20)), Symbol::check, theme::green);
      frame.target({.id = trophy.id,
                    .area = cell,
                    .on_tap = [this, trophy] { ui::tell(app_.stage, trophy.name, trophy.about); },
                    .label = trophy.name,
                    .chosen = trophy.won});
    });
    column.cut_top(frame.pick(20, 8));
  }

  App& app_;
  CardView cards_;
  StoredExpedition own_;
  std::vector<device::Group> groups_;
  int best_points_ = 0;
  std::vector<Trophy> bosses_;
  std::vector<Trophy> heroes_;
  std::size_t tab_ = 0;
  ui::Scroll trail_scroll_;
  ui::Scroll trophy_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> expeditions_screen(App& app) {
  return std::make_unique<ExpeditionsScreen>(app);
}

}  // namespace mythtrail::screens
