#include "client/screens/teach/handout/wait_dialog.h"

#include "client/screens/common/look.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class WaitDialog final : public ui::Screen {
 public:
  WaitDialog(ui::Stage& stage, std::string title, std::string text, ports::Job job)
      : stage_(stage), title_(std::move(title)), text_(std::move(text)) {
    task_ = stage.start([this, job = std::move(job)](const std::stop_token& stop) -> ui::Reply {
      return [this, reply = job(stop)] { finish(reply); };
    });
  }

  [[nodiscard]] std::string id() const override { return "working"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {560, 250}, title_);
    const bool still = stage_.calm();
    if (!still) frame.redraw_at(frame.now() + 0.1);
    ui::emblem(frame, Rect::around(room.cut_top(90).centre(), 80), Symbol::refresh, theme::blue,
               {.rotation = still ? 0 : 180 * frame.now()});
    const Rect stop = room.cut_bottom(60, 8).middle({220, 60});
    frame.text(text_, room, look::centred(look::body));
    ui::button(frame, stop, {"stop", tr("Stop"), Symbol::none, Tone::navy}, [this] { stage_.pop(); });
  }

 private:
  void finish(const ui::Reply& reply) {
    // It outlives being closed by a frame.
    if (!stage_.holds(id())) return;
    stage_.pop_to(id());
    stage_.pop();
    reply();
  }

  ui::Stage& stage_;
  std::string title_;
  std::string text_;
  ui::Task task_;
};

}  // namespace

void wait_for(ui::Stage& stage, std::string title, std::string text, ports::Job job) {
  stage.push(std::make_unique<WaitDialog>(stage, std::move(title), std::move(text), std::move(job)));
}

}  // namespace mythtrail::screens
