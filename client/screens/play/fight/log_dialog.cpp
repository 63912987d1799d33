#include "client/screens/play/fight/log_dialog.h"

#include "base/words.h"
#include "client/screens/common/look.h"
#include "client/screens/play/fight/fight_animation.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class LogDialog final : public ui::Screen {
 public:
  LogDialog(App& app, const FightModel& model) : app_(app), model_(model) {}

  [[nodiscard]] std::string id() const override { return "fight-log"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    paint::Rect room = ui::dialog_box(frame, {640, frame.safe().h - frame.pick(200, 0)}, tr("What happened"));
    ui::button_foot(frame, room, {{{.id = "ok", .label = tr("OK")}, [this] { app_.stage.pop(); }}},
                    frame.pick(10, 4));
    ui::scrolling(frame, room, "lines", scroll_, [&](paint::Rect& column) {
      for (const LogLine& line : model_.log()) draw_line(frame, column, line);
    });
  }

 private:
  void draw_line(ui::Frame& frame, paint::Rect& column, const LogLine& line) const {
    if (line.event.kind == fight::Event::Kind::turn_began) {
      const paint::Color color =
          line.event.place.seat == model_.seat() ? paint::theme::green : paint::theme::red;
      column.cut_top(12);
      return frame.paragraph(line.text, column,
                             {.font = paint::Font::heading, .size = 25, .color = color.darker(0.35)}, 6);
    }
    const double margin = frame.pick(40, 30);
    const paint::TextStyle style = look::reading(frame.pick(22, 20));
    const paint::Text words = paint::Text(line.text) + aside_on(line.event);
    paint::Rect row = column.cut_top(frame.text_height(words, style, column.w - margin), 6);
    const paint::Rect sign = paint::Rect::around(row.cut_left(margin).centre(), frame.pick(26, 20));
    const std::vector<const ShownPerk*> perks = model_.perks().acting_in(line.event);
    if (const auto which = perks.empty() ? cue_for(line.event, model_.seat()).icon : perks[0]->sign)
      icon(frame, sign, *which);
    frame.text(words, row, style);
  }

  // Of an ability that acts, what it says.
  [[nodiscard]] paint::Text aside_on(const fight::Event& event) const {
    if (event.kind != fight::Event::Kind::triggered) return {};
    return paint::Text(" " + model_.rules_in(event)).colored(theme::faded_ink);
  }

  App& app_;
  const FightModel& model_;
  ui::Scroll scroll_{.offset = ui::Scroll::end};
};

}  // namespace

std::unique_ptr<ui::Screen> log_dialog(App& app, const FightModel& model) {
  return std::make_unique<LogDialog>(app, model);
}

}  // namespace mythtrail::screens
