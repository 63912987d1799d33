#include "client/screens/play/group/chat_panel.h"
#include "client/screens/play/group/members_panel.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/group/sync_panel.h"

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
    // It opens with the chat, unless there is somebody to invite or to admit.
    const bool needs_people = fresh->members.size() == 1 || (fresh->owns && !fresh->waiting.empty());
    if (model_.members.empty()) tab_ = needs_people ? 0 : 1;
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame,
                                {.title = model_.group.charter.name,
                                 .landscape = "coast",
                                 .corner = sync_corner(app_, frame, [this] { app_.stage.pop(); })});
    tabbed_panes(frame, room, {.width = 460, .height = 560, .gap = 28, .phone_share = 0.48}, tab_,
                 {{"tab-members", tr("Members"), Symbol::group},
                  [&](Rect area) { draw_members_panel(app_, frame, area, model_, member_scroll_); }},
                 {{"tab-chat", tr("Chat"), Symbol::chat}, [&](Rect area) { chat_.draw(frame, area); }});
  }

 private:
  App& app_;
  device::GroupId id_;
  GroupModel model_;
  ChatPanel chat_{app_, model_};
  std::size_t tab_ = 0;
  ui::Scroll member_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> group_screen(App& app, const device::GroupId& group) {
  return std::make_unique<GroupScreen>(app, group);
}

}  // namespace mythtrail::screens
