#include "client/screens/play/group/group_model.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/group/sync_panel.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class GroupsScreen final : public ui::Screen {
 public:
  explicit GroupsScreen(App& app) : app_(app), sync_(app) {}

  [[nodiscard]] std::string id() const override { return "groups"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "coast");
    Rect room =
        ui::title_bar(frame, tr("Groups"), [this] { app_.stage.pop(); }).inset(10, 0).middle({1220, 1180});
    draw_groups(frame, frame.upright() ? room.cut_top(570, 28) : room.cut_left(590, 28));
    sync_.draw(frame, room);
  }

 private:
  struct GroupState {
    Symbol symbol;
    paint::Color color;
    std::string words;
  };

  [[nodiscard]] GroupState state_of(const device::Group& group) const {
    const std::string why = why_read_only(group);
    const std::string words = why.empty() ? tr_n("{} member", "{} members", std::ssize(group.members)) : why;
    if (group.is_leader(app_.device.player()) && !group.waiting.empty()) {
      return {Symbol::clock, theme::amber,
              tr_n("The work of {} player is waiting.", "The work of {} players is waiting.",
                   std::ssize(group.waiting))};
    }
    if (group.standing == sync::Standing::needs_new_code) return {Symbol::clock, theme::blue, words};
    return why.empty() ? GroupState{Symbol::group, theme::blue, words}
                       : GroupState{Symbol::lock, theme::grey, words};
  }

  Result<> load() {
    MT_ASSIGN(groups_, device::Groups(app_.device).list());
    return sync_.refresh();
  }

  void draw_groups(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(38, 28);
    const Rect buttons = area.cut_bottom(66, 12);
    if (groups_.empty()) draw_invitation(frame, area.middle({area.w, 340}));
    ui::scrolling(frame, area, "list", scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::Group& group : groups_) {
        Rect row = column.cut_top(96, 14);
        ui::button(frame, row, {.id = fmt::format("group-{}", ++number), .tone = Tone::paper},
                   [this, id = group.id] { app_.stage.push(group_screen(app_, id)); });
        row = row.inset(0, 10);
        const GroupState state = state_of(group);
        ui::emblem(frame, row.cut_left(96).middle({62, 62}), state.symbol, state.color);
        frame.symbol(Symbol::right, row.cut_right(50).centre(), 24, theme::faded_ink);
        frame.text(group.charter.name, row.cut_top(44), look::heading);
        frame.text(state.words, row.cut_top(26), look::aside);
      }
    });
    ui::button(frame, buttons.column(0, 2, 18), {"create-group", tr("New group"), Symbol::plus, Tone::navy},
               [this] { create(); });
    ui::button(frame, buttons.column(1, 2, 18), {"join-group", tr("Join"), Symbol::key},
               [this] { app_.stage.push(join_screen(app_)); });
  }

  static void draw_invitation(ui::Frame& frame, Rect area) {
    const Point middle = area.cut_top(170, 10).centre();
    avatar(frame, Rect::around(middle + Point{-120, 14}, 124), "piglet");
    avatar(frame, Rect::around(middle + Point{120, 14}, 124), "stoat");
    avatar(frame, Rect::around(middle, 160), "bear");
    frame.paragraph(tr("Better together!"), area, look::centred(look::heading), 10);
    frame.paragraph(
        tr("Join your class or your friends with their invite code, or start a group of your own."), area,
        look::centred(look::body));
  }

  void create() {
    ui::prompt(app_.stage, {tr("New group"), tr("What is your group called?"), tr("Create")}, "",
               [this](const std::string& name) -> Result<> {
                 MT_ASSIGN(const device::Group group, device::Groups(app_.device).create(name));
                 app_.stage.push(group_screen(app_, group.id));
                 return {};
               });
  }

  App& app_;
  SyncPanel sync_;
  std::vector<device::Group> groups_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> groups_screen(App& app) {
  return std::make_unique<GroupsScreen>(app);
}

}  // namespace mythtrail::screens
