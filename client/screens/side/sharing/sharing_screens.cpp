#include "client/screens/side/sharing/progress_panel.h"
#include "client/screens/side/sharing/screens.h"
#include "client/ui/dialog.h"
#include "game/device/groups.h"
#include "game/device/profiles.h"
#include "game/device/rights.h"

namespace mythtrail::screens {
namespace {

// A list on navy, and beside or below it one player's progress.
class ProgressScreen : public ui::Screen {
 public:
  explicit ProgressScreen(App& app) : app_(app), panel_(app.features) {}

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    Rect room = ui::title_bar(frame, title_, [this] { app_.stage.pop(); }).middle({1240, 1180});
    const Rect list = frame.upright() ? room.cut_top(440, 24) : room.cut_left(420, 24);
    ui::panel(frame, list, paint::Panel::navy);
    ui::scrolling(frame, list.inset(26, 16), "list", scroll_,
                  [&](Rect& column) { draw_list(frame, column); });
    draw_progress(frame, room);
  }

 protected:
  virtual Result<> load() = 0;
  virtual void draw_list(ui::Frame& frame, Rect& column) = 0;
  virtual void draw_progress(ui::Frame& frame, Rect area) = 0;

  App& app_;
  std::string title_;
  ProgressPanel panel_;

 private:
  ui::Scroll scroll_;
};

class SharingScreen final : public ProgressScreen {
 public:
  using ProgressScreen::ProgressScreen;

  [[nodiscard]] std::string id() const override { return "sharing"; }

 private:
  struct Row {
    device::Group group;
    std::string owner;
    bool shared = false;
  };

  Result<> load() override {
    title_ = tr("My progress");
    device::Sharing sharing(app_.device);
    MT_ASSIGN(games_, sharing.mine());
    MT_ASSIGN(const std::vector<device::Group> groups, device::Groups(app_.device).list());
    rows_.clear();
    for (const device::Group& group : groups) {
      if (!device::may_write(group) && group.owner != app_.device.player()) continue;
      MT_ASSIGN(const device::Profile owner, device::Profiles(app_.device).of(group.id, group.owner));
      MT_ASSIGN(const bool shared, sharing.is_on(group.id));
      rows_.push_back({group, owner.name, shared});
    }
    return {};
  }

  void draw_list(ui::Frame& frame, Rect& column) override {
    frame.text(tr("Who may see this"), column.cut_top(44, 4), look::gold_heading);
    frame.paragraph(rows_.empty()
                        ? tr("Only you. In a group, you can choose to show it to the owner, such as a "
                             "teacher or a carer.")
                        : tr("You can show it to a group's owner. Other members see only your best scores."),
                    column, look::light, 16);
    int number = 0;
    for (const Row& row : rows_) {
      Rect area = column.cut_top(104, 12);
      ui::panel(frame, area, paint::Panel::well);
      area = area.inset(16, 8);
      frame.text(row.group.charter.name, area.cut_top(30), look::sized(look::light_aside, 20));
      ++number;
      if (row.group.owner == app_.device.player()) {
        ui::button(frame, area.inset(0, 3),
                   {fmt::format("members-{}", number), tr("Members' progress"), Symbol::group, Tone::navy},
                   [this, id = row.group.id] { app_.stage.push(members_progress_screen(app_, id)); });
      } else {
        ui::toggle(frame, area, fmt::format("share-{}", number), tr("Show it to {}", row.owner), row.shared,
                   theme::parchment, [this, row] { flip(row); });
      }
    }
  }

  void draw_progress(ui::Frame& frame, Rect area) override {
    panel_.draw(frame, area, games_, tr("Play a game, and it shows here."));
  }

  void flip(const Row& row) {
    const auto turn = [this, row] {
      if (app_.stage.check(device::Sharing(app_.device).switch_to(row.group.id, !row.shared)))
        app_.stage.play("page");
      app_.stage.refresh();
    };
    if (row.shared) return turn();
    ui::ask(app_.stage,
            {tr("Show your progress?"),
             tr("{} will see your scores in all games, now and after each new game. You can stop at any "
                "time, but cannot take back what they have seen.",
                row.owner),
             tr("Show it")},
            turn);
  }

  std::vector<device::GameProgress> games_;
  std::vector<Row> rows_;
};

class MembersProgressScreen final : public ProgressScreen {
 public:
  MembersProgressScreen(App& app, const device::GroupId& group) : ProgressScreen(app), group_(group) {}

  [[nodiscard]] std::string id() const override { return "members-progress"; }

 private:
  Result<> load() override {
    MT_ASSIGN(const device::Group group, device::Groups(app_.device).get(group_));
    MT_ASSIGN(members_, device::Sharing(app_.device).shared_in(group_));
    title_ = tr("Progress in {}", group.charter.name);
    others_ = group.members.size() - 1;
    if (shown() == nullptr && !members_.empty()) chosen_ = members_.front().player;
    return {};
  }

  [[nodiscard]] const device::MemberProgress* shown() const {
    const auto found = std::ranges::find(members_, chosen_, &device::MemberProgress::player);
    return found == members_.end() ? nullptr : &*found;
  }

  void draw_list(ui::Frame& frame, Rect& column) override {
    frame.text(tr("Sharing: {} of {}", members_.size(), others_), column.cut_top(44, 8), look::gold_heading);
    int number = 0;
    for (const device::MemberProgress& member : members_) {
      Rect row = column.cut_top(64, 10);
      avatar(frame, row.cut_left(row.h, 12).inset(2), member.profile.avatar);
      ui::button(frame, row,
                 {.id = fmt::format("member-{}", ++number),
                  .label = member.profile.name,
                  .tone = member.player == chosen_ ? Tone::green : Tone::paper},
                 [this, player = member.player] { chosen_ = player; });
    }
    frame.paragraph(tr("Members choose this themselves, under Games and My progress."), column,
                    look::light_aside);
  }

  void draw_progress(ui::Frame& frame, Rect area) override {
    const device::MemberProgress* member = shown();
    if (member == nullptr)
      return panel_.draw(frame, area, {}, tr("Nobody shares their progress with you yet."));
    panel_.draw(frame, area, member->games, tr("{} has not played yet.", member->profile.name));
  }

  device::GroupId group_;
  std::vector<device::MemberProgress> members_;
  std::size_t others_ = 0;
  device::PlayerId chosen_;
};

}  // namespace

std::unique_ptr<ui::Screen> sharing_screen(App& app) {
  return std::make_unique<SharingScreen>(app);
}

std::unique_ptr<ui::Screen> members_progress_screen(App& app, const device::GroupId& group) {
  return std::make_unique<MembersProgressScreen>(app, group);
}

}  // namespace mythtrail::screens
