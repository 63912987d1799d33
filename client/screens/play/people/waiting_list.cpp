#include "client/screens/play/people/waiting_list.h"

#include "client/screens/play/people/marked_avatar.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

using device::WaitingPlayer;

void admit(App& app, const device::GroupId& group, const WaitingPlayer& player) {
  if (!app.stage.check(device::Waiting(app.device).admit(group, player.id))) return;
  app.stage.toast(player.removed ? tr("Their work counts now. They stay out of the group.")
                                 : tr("They are a member now, and their work counts."));
  app.stage.refresh();
}

void ask_to_reject(App& app, const device::GroupId& group, const WaitingPlayer& player) {
  const bool is_closed = device::Groups(app.device).get(group).value_or(device::Group()).closed;
  ui::ask(app.stage,
          {tr("Reject this work?"),
           is_closed
               ? tr("The work of {} ({}) will not count, and is no longer shown. In a closed group only the "
                    "command `group admit` undoes that.",
                    player.profile.name, player.amount())
               : tr("The work of {} ({}) will not count, and is no longer shown. It counts after all if they "
                    "join "
                    "with the current invite code.",
                    player.profile.name, player.amount()),
           tr("Reject"), Tone::red},
          [&app, group, id = player.id] { app.stage.check(device::Waiting(app.device).reject(group, id)); });
}

void draw_decision(App& app, ui::Frame& frame, Rect area, const device::GroupId& group,
                   const WaitingPlayer& player, std::size_t number) {
  ui::button(frame, area.cut_right(frame.pick(120, 100), frame.pick(10, 6)),
             {.id = fmt::format("reject-{}", number), .label = tr("Reject"), .tone = Tone::navy},
             [&app, group, player] { ask_to_reject(app, group, player); });
  ui::button(frame, area,
             {fmt::format("admit-{}", number), player.removed ? tr("Count their work") : tr("Admit"),
              Symbol::check, Tone::green},
             [&app, group, player] { admit(app, group, player); });
}

}  // namespace

void draw_waiting_list(App& app, ui::Frame& frame, Rect& column, const device::Group& group,
                       std::span<const WaitingPlayer> players, std::size_t drawn_before) {
  constexpr paint::Size buttons{340, 46};
  const double margin = frame.pick(14, 8);
  const double face = frame.pick(50, 44);
  const bool decides = group.owner == app.device.player();
  const bool buttons_beside = decides && column.w >= 2 * buttons.w;
  const bool buttons_below = decides && !buttons_beside;
  const double text_width = column.w - 2 * margin - face - 10 - (buttons_beside ? buttons.w + 10 : 0);

  std::size_t number = drawn_before;
  for (const WaitingPlayer& player : players) {
    std::string state =
        player.removed ? tr("Removed. Waiting: {}.", player.amount()) : tr("Waiting: {}.", player.amount());
    if (!decides) state += " " + tr("The owner decides.");
    const double state_height = frame.text_height(state, look::aside, text_width);
    const double name_height =
        std::max(frame.pick(32, 24), frame.text_height(player.profile.name, look::name, text_width));
    const double words_height = std::max(buttons.h, name_height + state_height);
    Rect slip = column.cut_top(20 + words_height + (buttons_below ? buttons.h + 8 : 0), frame.pick(12, 8));
    ui::panel(frame, slip, paint::Panel::paper, {.tint = theme::amber.lighter(0.65)});
    slip = slip.inset(margin, 10);
    if (decides) {
      const Rect place = buttons_beside ? slip.cut_right(buttons.w, 10) : slip.cut_bottom(buttons.h, 8);
      draw_decision(app, frame, place.middle(buttons), group.id, player, ++number);
    }
    marked_avatar(frame, slip.cut_left(face, 10).middle({face, face}), player.profile.avatar, Symbol::clock,
                  theme::amber);
    frame.text(player.profile.name, slip.cut_top(name_height), look::name);
    frame.text(state, slip, look::aside);
  }
}

}  // namespace mythtrail::screens
