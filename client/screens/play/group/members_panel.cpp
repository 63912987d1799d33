#include "client/screens/play/group/members_panel.h"

#include "client/screens/play/group/farewell.h"
#include "client/screens/play/group/invite_screen.h"
#include "client/screens/play/people/leader_badge.h"
#include "client/screens/play/people/member_actions.h"
#include "client/screens/play/people/screens.h"
#include "client/screens/play/people/waiting_list.h"

namespace mythtrail::screens {
namespace {

void draw_member_buttons(App& app, ui::Frame& frame, Rect& row, const GroupModel& model,
                         const device::Member& member, int number) {
  const device::GroupId& group = model.group.id;
  if (model.owns) {
    ui::button(frame, row.cut_right(44, 6).middle({44, 44}),
               {.id = fmt::format("remove-{}", number), .symbol = Symbol::close, .tone = Tone::navy},
               [&app, group, member] { ask_to_remove(app, group, member); });
  }
  if (model.leads) {
    ui::button(frame, row.cut_right(44, 6).middle({44, 44}),
               {.id = fmt::format("member-{}", number), .symbol = Symbol::pencil, .tone = Tone::navy},
               [&app, group, id = member.id] { app.stage.push(member_dialog(app, group, id)); });
  }
}

void draw_member(ui::Frame& frame, Rect row, const device::Member& member, bool online) {
  const Rect face = row.cut_left(56, 12).inset(2);
  avatar(frame, face, member.profile.avatar);
  if (online) ui::emblem(frame, Rect::around(face.at(0.9, 0.85), 24), Symbol::wifi, theme::green);
  std::vector<std::string> notes;
  if (member.me) notes.push_back(tr("you"));
  if (member.owner) notes.push_back(tr("owner"));
  if (online) notes.push_back(tr("online"));
  if (member.leader || !notes.empty()) {
    Rect line = row.cut_bottom(26);
    if (member.leader) draw_leader_badge(frame, line, member.profile.name);
    frame.text(device::listed(notes), line, look::light_aside);
  }
  frame.text(member.profile.name, row, {.font = paint::Font::bold, .size = 22, .color = theme::parchment});
}

}  // namespace

void draw_members_panel(App& app, ui::Frame& frame, Rect area, const GroupModel& model, ui::Scroll& scroll) {
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(26, 20);
  if (!model.invite.empty()) draw_invite_button(app, frame, area.cut_top(108, 12), model.invite);
  std::vector<std::string> counts = {tr_n("{} member", "{} members", std::ssize(model.members))};
  if (!model.waiting.empty()) counts.push_back(tr("{} waiting", model.waiting.size()));
  frame.text(device::listed(counts), area.cut_top(40),
             {.font = paint::Font::bold, .size = 24, .color = theme::gold});

  const Rect buttons = area.cut_bottom(48, 8).middle({400, 48});
  const std::vector<device::PlayerId> present = app.session.sync_state().online;
  ui::scrolling(frame, area, "members", scroll, [&](Rect& column) {
    draw_waiting_list(app, frame, column, model.group, model.waiting);
    int number = 0;
    for (const device::Member& member : model.members) {
      Rect row = column.cut_top(56, 6);
      ++number;
      if (!member.me) draw_member_buttons(app, frame, row, model, member, number);
      draw_member(frame, row, member, std::ranges::binary_search(present, member.id));
    }
  });

  const device::GroupId& group = model.group.id;
  if (model.owns && !model.group.closed) {
    ui::button(frame, buttons.column(0, 2, 14), {"close-group", tr("Close group"), Symbol::lock, Tone::navy},
               [&app, group] { ask_to_close_group(app, group); });
  }
  ui::button(frame, buttons.column(1, 2, 14), {"delete-group", tr("Delete group"), Symbol::trash, Tone::navy},
             [&app, group] { ask_to_delete_group(app, group, [&app] { app.stage.pop(); }); });
}

}  // namespace mythtrail::screens
