#include "client/screens/fight/log_dialog.h"

#include "client/paint/words.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class LogDialog final : public ui::Screen {
 public:
  LogDialog(ui::Stage& stage, const FightModel& model) : stage_(stage), model_(model) {}

  [[nodiscard]] std::string id() const override { return "fight-log"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    paint::Rect room = ui::dialog_box(frame, {640, frame.bounds().h - 200}, tr("What happened"));
    ui::button(frame, room.cut_bottom(58, 10).middle({220, 58}), {.id = "ok", .label = tr("OK")},
               [this] { stage_.pop(); });
    ui::scrolling(frame, room, "lines", scroll_, [&](paint::Rect& column) {
      for (const LogLine& line : model_.log()) {
        if (line.heading) column.cut_top(10);
        frame.paragraph(line.text, column,
                        {.font = line.heading ? paint::Font::bold : paint::Font::body,
                         .size = 22,
                         .color = line.heading ? paint::theme::violet.darker(0.35) : paint::theme::ink},
                        3);
      }
    });
  }

 private:
  ui::Stage& stage_;
  const FightModel& model_;
  ui::Scroll scroll_{.offset = ui::Scroll::end};
};

}  // namespace

std::unique_ptr<ui::Screen> log_dialog(ui::Stage& stage, const FightModel& model) {
  return std::make_unique<LogDialog>(stage, model);
}

}  // namespace mythtrail::screens
