#include "client/screens/teach/editor/job_dialog.h"

#include "base/out_of_memory.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens::editor {
namespace {

class JobDialog final : public ui::Screen {
 public:
  JobDialog(ui::Stage& stage, std::string title, std::function<Result<ui::Reply>()> job)
      : stage_(stage), title_(std::move(title)) {
    task_ = stage.start([this, job = std::move(job)](const std::stop_token&) -> ui::Reply {
      return [this, outcome = catching_out_of_memory(job)] {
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
    frame.text(tr("One moment…"), ui::dialog_box(frame, {520, 70}, title_), look::centred(look::body));
  }

 private:
  ui::Stage& stage_;
  std::string title_;
  ui::Task task_;
};

}  // namespace

void run_job(ui::Stage& stage, std::string title, std::function<Result<ui::Reply>()> job) {
  stage.push(std::make_unique<JobDialog>(stage, std::move(title), std::move(job)));
}

}  // namespace mythtrail::screens::editor
