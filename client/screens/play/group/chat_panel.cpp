#include "client/screens/play/group/chat_panel.h"

#include "base/text.h"
#include "client/screens/play/people/leader_badge.h"
#include "client/ui/dialog.h"
#include "game/device/rights.h"

namespace mythtrail::screens {

void ChatPanel::follow_the_end() {
  if (scroll_.at_end()) scroll_.offset = ui::Scroll::end;
}

bool ChatPanel::moderates() const {
  return model_.leads && device::may_write(model_.group);
}

void ChatPanel::draw(ui::Frame& frame, Rect area) {
  ui::panel(frame, area, paint::Panel::parchment);
  area = area.inset(36, 16);
  area.cut_bottom(14);
  if (moderates()) {
    ui::toggle(frame, area.cut_top(56).cut_right(150), "chat-switch", tr("Chat"), model_.chat_on, theme::ink,
               [this] {
                 app_.stage.check(device::Chat(app_.device).switch_to(model_.group.id, !model_.chat_on));
                 app_.stage.refresh();
               });
  }
  const Rect foot = area.cut_bottom(58, 6);
  if (model_.messages.empty()) {
    Rect middle = area.middle({area.w, 150});
    frame.symbol(Symbol::chat, middle.cut_top(100).centre(), 90, theme::faded_ink.alpha(0.35));
    frame.text(model_.chat_on ? tr("Nobody has said anything yet.") : tr("A leader has turned the chat off."),
               middle, look::centred(look::sized(look::aside, 22)));
  }
  ui::scrolling(frame, area, "chat", scroll_, [&](Rect& column) {
    int number = 0;
    for (const device::Message& message : model_.messages) draw_message(frame, column, message, ++number);
  });

  if (model_.group.standing == sync::Standing::needs_new_code && !model_.group.closed) {
    frame.text(
        tr("You are waiting for the owner to let you in. Play on: your work is kept, and counts then."), foot,
        look::centred(look::sized(look::name, 21)));
  } else if (const std::string why = why_read_only(model_.group); !why.empty()) {
    frame.text(why, foot, look::centred(look::fault));
  } else if (model_.chat_on) {
    draw_field(frame, foot);
  }
}

void ChatPanel::draw_message(ui::Frame& frame, Rect& column, const device::Message& message, int number) {
  const bool mine = message.author == app_.device.player();
  const paint::TextStyle style = look::reading(22);
  const paint::TextStyle name_style{
      .font = paint::Font::bold, .size = 17, .color = (mine ? theme::green : theme::violet).darker(0.3)};
  const double widest = column.w - 160;
  Rect row = column.cut_top(frame.text_height(message.text, style, widest) + 46, 12);
  if (row.overlap(frame.bounds()).empty()) return;

  const double name_width =
      frame.text_size(message.from.name, name_style).w + (message.by_leader ? leader_badge_width : 0);
  const double width =
      std::min(widest, std::max({120.0, name_width, frame.text_size(message.text, style, widest).w}) + 2) +
      32;
  const auto next = [&](double length) {
    return mine ? row.cut_right(length, 10) : row.cut_left(length, 10);
  };
  avatar(frame, next(54).cut_top(54), message.from.avatar);
  Rect slip = next(width);
  const paint::Color tint = message.by_leader ? theme::gold.lighter(0.55)
                            : mine            ? paint::Color::rgb(0xE4F4D8)
                                              : theme::white;
  ui::panel(frame, slip, paint::Panel::paper, {.tint = tint});
  slip = slip.inset(16, 8);
  Rect head = slip.cut_top(28);
  if (message.by_leader) draw_leader_badge(frame, head, message.from.name);
  frame.text(message.from.name, head, name_style);
  frame.text(message.text, slip, style);
  if (!moderates()) return;
  ui::button(frame, next(44).middle({44, 44}),
             {.id = fmt::format("hide-{}", number), .symbol = Symbol::trash, .tone = Tone::paper},
             [this, message] { ask_to_hide(message); });
}

void ChatPanel::draw_field(ui::Frame& frame, Rect area) {
  const Rect send = area.cut_right(58, 12);
  field_.draw(frame, area,
              {.id = "message", .placeholder = tr("Say something"), .on_enter = [this] { say(); }});
  ui::button(frame, send, {.id = "send", .symbol = Symbol::send}, [this] { say(); });
}

void ChatPanel::say() {
  if (trimmed(field_.text()).empty() ||
      !app_.stage.check(device::Chat(app_.device).say(model_.group.id, field_.text())))
    return;
  field_.set_text("");
  scroll_.offset = ui::Scroll::end;
  app_.stage.refresh();
}

void ChatPanel::ask_to_hide(const device::Message& message) {
  constexpr std::size_t quoted_bytes = 120;
  std::string quoted(first_bytes(message.text, quoted_bytes));
  if (quoted.size() < message.text.size()) quoted += "…";
  ui::ask(
      app_.stage,
      {tr("Hide this message?"),
       tr("“{}” by {} disappears from every device at its next sync, for good.", quoted, message.from.name),
       tr("Hide"), Tone::red},
      [this, order = message.order] {
        app_.stage.check(device::Chat(app_.device).hide(model_.group.id, order));
      });
}

}  // namespace mythtrail::screens
