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
  }

  void draw(ui::Frame& frame) override {
    Rect room =
        ui::dialog_box(frame, {frame.pick(660, 760), 540}, tr("Chat with {}", sitting_->profile.name));
    const double gap = frame.pick(12, 6);
    Rect beside = frame.low() ? room.cut_right(250, 16) : Rect{};
    Rect& buttons = frame.low() ? beside : room;
    ui::button(frame, buttons.cut_bottom(frame.pick(56, 48), gap).middle({frame.pick(300, 400), 56}),
               {"ok", tr("Back to the game"), Symbol::back, Tone::navy}, [this] { app_.stage.pop(); });
    draw_field(frame, room, gap);
    if (frame.low()) {
      draw_phrases(frame, beside, 2, gap);
    } else if (room.h > 260) {  // Not above a phone's keyboard.
      draw_phrases(frame, room.cut_bottom(frame.pick(112, 102), gap), 3, gap);
    }
    draw_remarks(frame, room);
  }

 private:
  void draw_phrases(ui::Frame& frame, Rect area, int across, double gap) {
    const int down = static_cast<int>(device::all_emotes.size()) / across;
    int index = 0;
    for (const device::Emote emote : device::all_emotes) {
      ui::button(frame, area.row(index / across, down, gap).column(index % across, across, gap),
                 {.id = fmt::format("emote-{}", index + 1),
                  .label = std::string(device::words_of(emote)),
                  .tone = Tone::paper,
                  .enabled = sitting_->connected},
                 [this, emote] {
                   app_.session.request(device::SendEmote{sitting_->id, emote});
                 });
      ++index;
    }
  }

  void draw_remarks(ui::Frame& frame, Rect room) {
    if (scroll_.at_end()) scroll_.offset = ui::Scroll::end;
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

  // At the foot of `room`.
  void draw_field(ui::Frame& frame, Rect& room, double gap) {
    const double height = frame.pick(58, 48);
    const auto note = [&](const std::string& text, const paint::TextStyle& style) {
      frame.text(text, room.cut_bottom(std::max(height, frame.text_height(text, style, room.w)), gap),
                 look::centred(style));
    };
    if (!sitting_->connected) return note(tr("{} is not connected.", sitting_->profile.name), look::fault);
    if (!sitting_->may_chat)
      return note(tr("To type your own words, you must both be in a group whose chat is on."), look::aside);
    Rect row = room.cut_bottom(height, gap);
    const Rect send = row.cut_right(height, gap);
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
