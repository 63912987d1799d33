#include "client/screens/play/people/leader_badge.h"
#include "client/screens/play/people/member_actions.h"
#include "client/screens/play/people/screens.h"
#include "client/ui/dialog.h"
#include "game/device/profiles.h"
#include "game/device/rights.h"
#include "game/device/team_notes.h"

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
    const bool is_member = group_.is_member(member_.id);
    const bool decides = group_.owner == app_.device.player() && is_member && !member_.me;
    Rect room = ui::dialog_box(frame, {600, decides ? 330.0 : 260.0}, member_.profile.name);
    draw_person(frame, room.cut_top(92, 18), is_member);

    const Rect first = room.cut_top(56, 14);
    ui::button(frame, first.column(0, 2, 16),
               {"rename", tr("Rename"), Symbol::pencil, Tone::paper, device::may_write(group_)},
               [this] { ask_to_rename(app_, group_.id, member_); });
    ui::button(frame, first.column(1, 2, 16),
               {"note-pupils", tr("Note the pupils"), Symbol::list, Tone::paper},
               [this] { ask_for_pupils(app_, group_.id, member_, pupils_); });
    if (decides) draw_owners_buttons(frame, room.cut_top(56));
    ui::button(frame, room.cut_bottom(60).middle({220, 60}), {"ok", tr("OK")}, [this] { app_.stage.pop(); });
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

  void draw_person(ui::Frame& frame, Rect area, bool is_member) const {
    avatar(frame, area.cut_left(area.h, 18), member_.profile.avatar);
    Rect role = area.cut_top(34);
    if (member_.leader) {
      draw_leader_badge(frame, role, member_.profile.name);
    } else {
      frame.text(is_member ? tr("Member") : tr("Removed from the group"), role, look::name);
    }
    frame.text(pupils_.empty() ? tr("No pupils are noted.") : tr("Pupils: {}", pupils_), area,
               look::sized(look::aside, 21));
  }

  void draw_owners_buttons(ui::Frame& frame, Rect row) {
    if (member_.leader) {
      ui::button(frame, row.column(0, 2, 16), {"dismiss", tr("Dismiss as leader"), Symbol::star, Tone::paper},
                 [this] { ask_to_dismiss(app_, group_.id, member_); });
    } else {
      ui::button(frame, row.column(0, 2, 16), {"appoint", tr("Make leader"), Symbol::star, Tone::paper},
                 [this] { ask_to_appoint(app_, group_.id, member_); });
    }
    ui::button(frame, row.column(1, 2, 16), {"remove", tr("Remove"), Symbol::close, Tone::paper},
               [this] { ask_to_remove(app_, group_.id, member_); });
  }

  App& app_;
  device::Group group_;
  device::Member member_;
  std::string pupils_;
};

}  // namespace

std::unique_ptr<ui::Screen> member_dialog(App& app, const device::GroupId& group,
                                          const device::PlayerId& player) {
  return std::make_unique<MemberDialog>(app, group, player);
}

}  // namespace mythtrail::screens
