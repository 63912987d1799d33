#include "client/screens/play/duel/sitting_chat.h"

#include "base/direction.h"
#include "base/text.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {
namespace {

class SittingChatDialog final : public ui::Screen {
 public:
  SittingChatDialog(App& app, std::shared_ptr<const device::LiveSitting> sitting)
      : app_(app), sitting_(std::move(sitting)) {}

  [[nodiscard]] std::string id() const override { return "chat"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void refresh() override {
    if (auto latest = find_sitting(*app_.session.duels(), sitting_->id)) sitting_ = std::move(latest);
    if (scroll_.at_end()) scroll_.offset = ui::Scroll::end;
  }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {660, 540}, tr("Chat with {}", sitting_->profile.name));
    ui::button(frame, room.cut_bottom(56, 14).middle({300, 56}),
               {"ok", tr("Back to the game"), Symbol::back, Tone::navy}, [this] { app_.stage.pop(); });
    draw_field(frame, room.cut_bottom(58, 12));
    const Rect phrases = room.cut_bottom(112, 10);
    int index = 0;
    for (const device::Emote emote : device::all_emotes) {
      ui::button(frame, phrases.row(index / 3, 2, 10).column(index % 3, 3, 12),
                 {.id = fmt::format("emote-{}", index + 1),
                  .label = std::string(device::words_of(emote)),
                  .tone = Tone::paper,
                  .enabled = sitting_->connected},
                 [this, emote] {
                   app_.session.request(device::SendEmote{sitting_->id, emote});
                 });
      ++index;
    }
    if (sitting_->remarks.empty())
      return frame.text(tr("Nobody has said anything yet."), room, look::centred(look::aside));
    ui::scrolling(frame, room, "remarks", scroll_, [&](Rect& column) {
      for (const device::Remark& remark : sitting_->remarks) {
        const paint::Text speaker = paint::Text(tr("{}: ", remark.mine ? tr("You") : sitting_->profile.name));
        frame.paragraph(speaker.bold().colored((remark.mine ? theme::green : theme::violet).darker(0.3)) +
                            isolated(remark.text),
                        column, look::reading(25), 6);
      }
    });
  }

 private:
  void draw_field(ui::Frame& frame, Rect row) {
    if (!sitting_->connected)
      return frame.text(tr("{} is not connected.", sitting_->profile.name), row, look::centred(look::fault));
    if (!sitting_->may_chat)
      return frame.text(tr("To type your own words, you must both be in a group whose chat is on."), row,
                        look::centred(look::aside));
    const Rect send = row.cut_right(58, 12);
    field_.draw(frame, row,
                {.id = "message", .placeholder = tr("Say something"), .on_enter = [this] { say(); }});
    ui::button(frame, send, {.id = "send", .symbol = Symbol::send}, [this] { say(); });
  }

  void say() {
    if (trimmed(field_.text()).empty()) return;
    app_.session.request(device::SayText{sitting_->id, field_.text()});
    field_.set_text("");
  }

  App& app_;
  std::shared_ptr<const device::LiveSitting> sitting_;
  ui::TextField field_{device::longest_remark};
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> sitting_chat_dialog(App& app,
                                                std::shared_ptr<const device::LiveSitting> sitting) {
  return std::make_unique<SittingChatDialog>(app, std::move(sitting));
}

void RemarkBubble::draw(ui::Stage& stage, ui::Frame& frame, Rect area, const device::LiveSitting& sitting) {
  constexpr ui::Seconds lasts = 8;
  for (const device::Remark& remark : sitting.remarks) {
    if (remark.mine || remark.number <= heard_) continue;
    heard_ = remark.number;
    text_ = tr("{}: {}", sitting.profile.name, remark.text);
    since_ = frame.now();
    stage.play("message");
  }
  if (text_.empty() || frame.now() >= since_ + lasts) return;
  frame.redraw_at(since_ + lasts);
  const paint::TextStyle style = look::centred(look::name);
  const Rect slip = area.cut_bottom(std::min(area.h, frame.text_height(text_, style, area.w - 28) + 26));
  const ui::Pose pose{.scale = ui::ease::pop(frame.progress(since_, 0.3))};
  ui::panel(frame, slip, paint::Panel::paper, pose);
  frame.text(text_, slip.inset(14, 10), style, pose);
}

}  // namespace mythtrail::screens
