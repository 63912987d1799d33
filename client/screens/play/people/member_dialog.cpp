#include "client/screens/play/people/leader_badge.h"
#include "client/screens/play/people/member_actions.h"
#include "client/screens/play/people/screens.h"
#include "client/ui/dialog.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/groups/team_notes.h"

namespace mythtrail::screens {
namespace {

class MemberDialog final : public ui::Screen {
 public:
  MemberDialog(App& app, const device::GroupId& group, const device::PlayerId& player)
      : app_(app), group_{.id = group}, member_{.id = player} {}

  [[nodiscard]] std::string id() const override { return "member"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    const ui::DialogPage page{member_.profile.name, {{{"ok", tr("OK")}, [this] { app_.stage.pop(); }}}, 600};
    ui::dialog_page(frame, page, scroll_, [&](Rect& column) {
      draw_person(frame, column);
      const ui::Buttons all = choices();
      ui::grid(
          column, {.least_width = 250, .height = frame.pick(56, 48), .gap = frame.pick(15, 8)}, all.size(),
          [&](std::size_t index, Rect cell) { ui::button(frame, cell, all[index].look, all[index].on_tap); });
    });
  }

 private:
  Result<> load() {
    device::Groups groups(app_.device);
    MT_ASSIGN(group_, groups.get(group_.id));
    MT_ASSIGN(member_.profile, device::Profiles(app_.device).of(group_.id, member_.id));
    member_.me = member_.id == app_.device.player();
    member_.leader = group_.is_leader(member_.id);
    MT_ASSIGN(pupils_, device::TeamNotes(app_.device).of(group_.id, member_.id));
    return {};
  }

  void draw_person(ui::Frame& frame, Rect& column) const {
    const double side = frame.pick(92, 60);
    const double gap = frame.pick(18, 10);
    const double role_height = frame.pick(34, 28);
    const std::string pupils = pupils_.empty() ? tr("No pupils are noted.") : tr("Pupils: {}", pupils_);
    const paint::TextStyle style = look::sized(look::aside, 21);
    Rect area = column.cut_top(
        std::max(side, role_height + frame.text_height(pupils, style, column.w - side - gap)), gap);
    avatar(frame, area.cut_left(side, gap).cut_top(side), member_.profile.avatar);
    Rect role = area.cut_top(role_height);
    if (member_.leader) {
      draw_leader_badge(frame, role, member_.profile.name);
    } else {
      frame.text(group_.is_member(member_.id) ? tr("Member") : tr("Removed from the group"), role,
                 look::name);
    }
    frame.text(pupils, area, style);
  }

  ui::Buttons choices() {
    ui::Buttons all{{{"rename", tr("Rename"), Symbol::pencil, Tone::paper, device::may_write(group_)},
                     [this] { ask_to_rename(app_, group_.id, member_); }},
                    {{"note-pupils", tr("Note the pupils"), Symbol::list, Tone::paper},
                     [this] { ask_for_pupils(app_, group_.id, member_, pupils_); }}};
    if (group_.owner != app_.device.player() || !group_.is_member(member_.id) || member_.me) return all;
    if (member_.leader) {
      all.push_back({{"dismiss", tr("Dismiss as leader"), Symbol::star, Tone::paper},
                     [this] { ask_to_dismiss(app_, group_.id, member_); }});
    } else {
      all.push_back({{"appoint", tr("Make leader"), Symbol::star, Tone::paper},
                     [this] { ask_to_appoint(app_, group_.id, member_); }});
    }
    all.push_back({{"remove", tr("Remove"), Symbol::close, Tone::paper},
                   [this] { ask_to_remove(app_, group_.id, member_); }});
    return all;
  }

  App& app_;
  device::Group group_;
  device::Member member_;
  std::string pupils_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> member_dialog(App& app, const device::GroupId& group,
                                          const device::PlayerId& player) {
  return std::make_unique<MemberDialog>(app, group, player);
}

}  // namespace mythtrail::screens
