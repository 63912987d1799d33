#include "client/screens/play/group/chat_panel.h"
#include "client/screens/play/group/members_panel.h"
#include "client/screens/play/group/screens.h"

namespace mythtrail::screens {
namespace {

class GroupScreen final : public ui::Screen {
 public:
  GroupScreen(App& app, const device::GroupId& id) : app_(app), id_(id) {}

  [[nodiscard]] std::string id() const override { return "group"; }

  void refresh() override {
    auto fresh = GroupModel::load(app_.device, id_);
    if (!fresh) {
      app_.stage.pop_to("groups");
      return app_.stage.toast(fresh.error().message);
    }
    const auto& before = model_.messages;
    const auto& now = fresh->messages;
    if (!before.empty() && !now.empty() && now.back().order != before.back().order &&
        now.back().author != app_.device.player()) {
      app_.stage.play("message");
    }
    chat_.follow_the_end();
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "coast");
    const auto back = [this] { app_.stage.pop(); };
    Rect room = ui::title_bar(frame, model_.group.charter.name, back);
    sync_chip(app_, frame, {room.right() - 290, 19, 280, 46}, back);
    room = room.inset(10, 0).middle({1220, 1180});
    draw_members_panel(app_, frame, frame.upright() ? room.cut_top(560, 28) : room.cut_left(460, 28), model_,
                       member_scroll_);
    chat_.draw(frame, room);
  }

 private:
  App& app_;
  device::GroupId id_;
  GroupModel model_;
  ChatPanel chat_{app_, model_};
  ui::Scroll member_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> group_screen(App& app, const device::GroupId& group) {
  return std::make_unique<GroupScreen>(app, group);
}

}  // namespace mythtrail::screens
