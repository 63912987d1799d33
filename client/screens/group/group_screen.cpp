#include <fmt/format.h>

#include "base/text.h"
#include "client/screens/group/farewell.h"
#include "client/screens/group/group_model.h"
#include "client/screens/group/screens.h"
#include "client/screens/look.h"
#include "client/ui/dialog.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {
namespace {

void invite_qr(ui::Frame& frame, Rect area, const std::string& code) {
  frame.picture("qr " + code, area,
                [&](paint::Canvas& canvas, Rect own) { paint::qr_code(canvas, own, code); });
}

// Large enough for a projector.
class InviteDialog final : public ui::Screen {
 public:
  InviteDialog(App& app, std::string code) : app_(app), code_(std::move(code)) {}

  [[nodiscard]] std::string id() const override { return "invite"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {680, 530}, tr("Invite code"));
    invite_qr(frame, room.cut_top(250, 6).middle({250, 250}), code_);
    frame.text(code_, room.cut_top(80),
               {.font = paint::Font::code, .size = 54, .align = paint::Align::centre});
    ui::button(frame, room.cut_bottom(60, 8).middle({220, 60}), {"ok", tr("OK")},
               [this] { app_.stage.pop(); });
    const device::SyncState state = app_.network.state();
    ui::toggle(frame, room.cut_top(56).middle({440, 56}), "nearby", tr("Nearby: let them find you"),
               state.nearby, theme::ink, [this, on = !state.nearby] { app_.network.set_nearby(on); });
    if (state.addresses.empty()) return;
    frame.text(tr("Your address: {}", fmt::join(state.addresses, ", ")), room,
               look::centred(look::sized(look::name, 28)));
  }

 private:
  App& app_;
  std::string code_;
};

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
    if (chat_scroll_.at_end()) chat_scroll_.offset = ui::Scroll::end;
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "coast");
    const auto back = [this] { app_.stage.pop(); };
    Rect room = ui::title_bar(frame, model_.group.charter.name, back);
    sync_chip(app_, frame, {room.right() - 290, 19, 280, 46}, back);
    room = room.inset(10, 0).middle({1220, 1180});
    draw_side(frame, frame.upright() ? room.cut_top(470, 28) : room.cut_left(420, 28));
    draw_chat(frame, room);
  }

 private:
  [[nodiscard]] bool manages() const { return !model_.invite.empty(); }

  void draw_side(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(26, 20);
    if (manages()) draw_invite(frame, area.cut_top(108, 12));
    frame.text(tr_n("{} member", "{} members", std::ssize(model_.members)), area.cut_top(40),
               {.font = paint::Font::bold, .size = 24, .color = theme::gold});
    const Rect buttons = area.cut_bottom(48, 8).middle({400, 48});
    const std::vector<device::PlayerId> present = app_.network.state().online;
    ui::scrolling(frame, area, "members", member_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::Member& member : model_.members) {
        const bool online = std::ranges::binary_search(present, member.id);
        draw_member(frame, column.cut_top(56, 6), member, ++number, online);
      }
    });
    if (manages())
      ui::button(frame, buttons.column(0, 2, 14),
                 {"close-group", tr("Close group"), Symbol::lock, Tone::navy},
                 [this] { ask_to_close_group(app_, id_); });
    ui::button(frame, buttons.column(1, 2, 14),
               {"delete-group", tr("Delete group"), Symbol::trash, Tone::navy},
               [this] { ask_to_delete_group(app_, id_, [this] { app_.stage.pop(); }); });
  }

  void draw_invite(ui::Frame& frame, Rect area) {
    ui::button(frame, area, {.id = "show-invite", .tone = Tone::paper},
               [this] { app_.stage.push(std::make_unique<InviteDialog>(app_, model_.invite)); });
    area = area.inset(10).moved({0, -1});
    invite_qr(frame, area.cut_left(area.h, 12), model_.invite);
    frame.text(tr("Invite friends"), area.cut_top(46), look::sized(look::heading, 27));
    frame.text(model_.invite, area.cut_top(32), {.font = paint::Font::code, .size = 21});
  }

  void draw_member(ui::Frame& frame, Rect row, const device::Member& member, int number, bool online) {
    const Rect face = row.cut_left(56, 12).inset(2);
    avatar(frame, face, member.profile.avatar);
    if (online) ui::emblem(frame, Rect::around(face.at(0.9, 0.85), 24), Symbol::wifi, theme::green);
    if (manages() && !member.me) {
      ui::button(frame, row.cut_right(48, 8).middle({44, 44}),
                 {.id = fmt::format("remove-{}", number), .symbol = Symbol::close, .tone = Tone::navy},
                 [this, member] { ask_to_remove(member); });
    }
    std::vector<std::string> notes;
    if (member.me) notes.push_back(tr("you"));
    if (member.owner) notes.push_back(tr("owner"));
    if (online) notes.push_back(tr("online"));
    if (!notes.empty())
      frame.text(fmt::format("{}", fmt::join(notes, ", ")), row.cut_bottom(24), look::light_aside);
    frame.text(member.profile.name, row, {.font = paint::Font::bold, .size = 22, .color = theme::parchment});
  }

  void draw_chat(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(36, 16);
    area.cut_bottom(14);
    if (manages()) {
      ui::toggle(frame, area.cut_top(56).cut_right(150), "chat-switch", tr("Chat"), model_.chat_on,
                 theme::ink, [this] {
                   app_.stage.check(device::Chat(app_.device).switch_to(id_, !model_.chat_on));
                   app_.stage.refresh();
                 });
    }
    Rect foot = area.cut_bottom(58, 6);
    if (model_.messages.empty()) {
      Rect middle = area.middle({area.w, 150});
      frame.symbol(Symbol::chat, middle.cut_top(100).centre(), 90, theme::faded_ink.alpha(0.35));
      frame.text(
          model_.chat_on ? tr("Nobody has said anything yet.") : tr("The owner has turned the chat off."),
          middle, look::centred(look::sized(look::aside, 22)));
    }
    if (!model_.chat_on) return;
    ui::scrolling(frame, area, "chat", chat_scroll_, [&](Rect& column) {
      for (const device::Message& message : model_.messages) draw_message(frame, column, message);
    });

    if (const std::string why = why_read_only(model_.group); !why.empty())
      return frame.text(why, foot, look::centred(look::fault));
    const Rect send = foot.cut_right(58, 12);
    message_.draw(frame, foot,
                  {.id = "message", .placeholder = tr("Say something"), .on_enter = [this] { say(); }});
    ui::button(frame, send, {.id = "send", .symbol = Symbol::send}, [this] { say(); });
  }

  void draw_message(ui::Frame& frame, Rect& column, const device::Message& message) const {
    const bool mine = message.author == app_.device.player();
    const paint::TextStyle style = look::reading(22);
    const double widest = column.w - 150;
    const double height = frame.text_height(message.text, style, widest);
    Rect row = column.cut_top(height + 42, 12);
    if (row.overlap(frame.bounds()).empty()) return;

    const double width =
        std::min(widest, std::max(120.0, frame.text_size(message.text, style, widest).w + 2)) + 32;
    avatar(frame, (mine ? row.cut_right(54, 12) : row.cut_left(54, 12)).cut_top(54), message.from.avatar);
    Rect slip = mine ? row.cut_right(width) : row.cut_left(width);
    ui::panel(frame, slip, paint::Panel::paper, {.tint = mine ? paint::Color::rgb(0xE4F4D8) : theme::white});
    slip = slip.inset(16, 8);
    frame.text(
        message.from.name, slip.cut_top(24),
        {.font = paint::Font::bold, .size = 17, .color = (mine ? theme::green : theme::violet).darker(0.3)});
    frame.text(message.text, slip, style);
  }

  void say() {
    if (trimmed(message_.text()).empty() ||
        !app_.stage.check(device::Chat(app_.device).say(id_, message_.text())))
      return;
    message_.set_text("");
    chat_scroll_.offset = ui::Scroll::end;
    app_.stage.refresh();
  }

  void ask_to_remove(const device::Member& member) {
    ui::ask(
        app_.stage,
        {tr("Remove {}?", member.profile.name),
         tr("They will see nothing new in this group. The invite code changes, so that they cannot come back "
            "with it."),
         tr("Remove"), Tone::red},
        [this, player = member.id] { app_.stage.check(device::Groups(app_.device).remove(id_, player)); });
  }

  App& app_;
  device::GroupId id_;
  GroupModel model_;
  ui::TextField message_{1000};
  ui::Scroll member_scroll_;
  ui::Scroll chat_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> group_screen(App& app, const device::GroupId& group) {
  return std::make_unique<GroupScreen>(app, group);
}

}  // namespace mythtrail::screens
