// The review of nicknames before they go onto the projector.
#include "client/screens/common/page.h"
#include "client/screens/play/people/member_actions.h"
#include "client/screens/play/people/screens.h"
#include "client/screens/play/people/waiting_list.h"
#include "client/screens/teach/handout/screens.h"
#include "client/ui/dialog.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/public_roster.h"
#include "game/device/groups/rights.h"
#include "game/device/groups/seen_names.h"

namespace mythtrail::screens {
namespace {

class NamesScreen final : public ui::Screen {
 public:
  NamesScreen(App& app, const device::GroupId& group, std::vector<device::Member> unseen)
      : app_(app), group_{.id = group}, unseen_(std::move(unseen)) {}

  [[nodiscard]] std::string id() const override { return "names"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("New names"), .landscape = "coast"});
    ui::scrolling(frame, sheet(frame, room), "list", scroll_, [&](Rect& column) {
      draw_waiting_list(app_, frame, column, group_, waiting_);
      if (unseen_.empty())
        return frame.paragraph(tr("No member has a new name."), column, look::centred(look::body));
      frame.paragraph(tr("These names are not on the projector yet. Tap one to change it."), column,
                      look::centred(look::body), 14);
      draw_names(frame, column);
      // Below the last name, so that nobody approves what is scrolled away.
      ui::button(frame, column.cut_top(frame.pick(84, 56)).middle({420, frame.pick(62, 48)}),
                 {"approve-names", tr("Let these names show"), Symbol::screen}, [this] { approve(); });
    });
  }

 private:
  Result<> load() {
    MT_ASSIGN(group_, device::Groups(app_.device).get(group_.id));
    MT_ASSIGN(waiting_, device::Waiting(app_.device).list(group_.id));
    return {};
  }

  void draw_names(ui::Frame& frame, Rect& column) {
    const bool may_rename = group_.is_leader(app_.device.player()) && device::may_write(group_);
    const int across = std::clamp(static_cast<int>(column.w / frame.pick(330, 280)), 1, 3);
    const double name_width = column.column(0, across, 12).w - 112;
    for (std::size_t first = 0; first < unseen_.size(); first += across) {
      const std::size_t end = std::min(first + across, unseen_.size());
      // A name is never cut short here, or its end would go unread.
      double height = 44;
      for (std::size_t index = first; index < end; ++index)
        height = std::max(height, frame.text_height(unseen_[index].profile.name, look::name, name_width));
      const Rect line = column.cut_top(height + 16, 10);
      for (std::size_t index = first; index < end; ++index) {
        Rect slip = line.column(static_cast<int>(index - first), across, 12);
        ui::button(frame, slip,
                   {.id = fmt::format("rename-{}", index + 1), .tone = Tone::paper, .enabled = may_rename},
                   [this, index] { rename(index); });
        slip = slip.inset(12, 7);
        avatar(frame, slip.cut_left(44, 10).middle({44, 44}), unseen_[index].profile.avatar);
        frame.symbol(Symbol::pencil, slip.cut_right(26, 6).centre(), 20, theme::faded_ink);
        frame.text(unseen_[index].profile.name, slip, look::name);
      }
    }
  }

  void rename(std::size_t index) {
    device::Member& member = unseen_[index];
    ask_to_rename(app_, group_.id, member, [this, &member] {
      member.profile = device::Profiles(app_.device).of(group_.id, member.id).value_or(member.profile);
    });
  }

  void approve() {
    if (app_.stage.check(device::SeenNames(app_.device).add(group_.id, unseen_))) app_.stage.pop();
  }

  App& app_;
  device::Group group_;
  // As they were when the screen opened, so that no name slips in just before the tap that approves them.
  std::vector<device::Member> unseen_;
  std::vector<device::WaitingPlayer> waiting_;
  ui::Scroll scroll_{.centred = true};
};

}  // namespace

void review_names(App& app, const device::GroupId& group) {
  ui::ask(app.stage,
          {tr("Can the class see this screen?"),
           tr("Next come nicknames that nobody has checked. Freeze, cover or unplug the projector first."),
           tr("Only I can see it"), Tone::paper},
          [&app, group] {
            Result<std::vector<device::Member>> unseen = device::unseen_members(app.device, group);
            if (app.stage.check(unseen))
              app.stage.push(std::make_unique<NamesScreen>(app, group, std::move(*unseen)));
          });
}

}  // namespace mythtrail::screens
