#include "client/screens/teach/editor/job_dialog.h"

#include "base/out_of_memory.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens::editor {
namespace {

class JobDialog final : public ui::Screen {
 public:
  JobDialog(ui::Stage& stage, std::string title, StoppableJob job, bool can_stop)
      : stage_(stage), title_(std::move(title)), can_stop_(can_stop) {
    task_ = stage.start([this, job = std::move(job)](const std::stop_token& stop) -> ui::Reply {
      return [this, outcome = catching_out_of_memory([&] { return job(stop); })] {
        // An invitation to a duel may have come up over it.
        stage_.pop_to(id());
        stage_.pop();
        if (stage_.check(outcome)) (*outcome)();
      };
    });
  }

  [[nodiscard]] std::string id() const override { return "chore"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  bool on_key(ui::Key /*key*/) override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {520, can_stop_ ? 140.0 : 70.0}, title_);
    if (can_stop_) {
      ui::button(frame, room.cut_bottom(56, 14).middle({240, 56}),
                 {.id = "stop", .label = tr("Stop"), .tone = Tone::navy}, [this] {
                   task_ = {};
                   stage_.pop();
                 });
    }
    frame.text(tr("One moment…"), room, look::centred(look::body));
  }

 private:
  ui::Stage& stage_;
  std::string title_;
  bool can_stop_;
  ui::Task task_;
};

}  // namespace

void run_job(ui::Stage& stage, std::string title, std::function<Result<ui::Reply>()> job) {
  const StoppableJob whole = [job = std::move(job)](const std::stop_token&) { return job(); };
  stage.push(std::make_unique<JobDialog>(stage, std::move(title), whole, false));
}

void run_job(ui::Stage& stage, std::string title, StoppableJob job) {
  stage.push(std::make_unique<JobDialog>(stage, std::move(title), std::move(job), true));
}

}  // namespace mythtrail::screens::editor
