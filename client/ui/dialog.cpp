#include "client/ui/dialog.h"

#include <optional>

#include "base/words.h"
#include "client/ui/text_field.h"

namespace mythtrail::ui {
namespace {

class Dialog final : public Screen {
 public:
  using Answer = std::function<Result<>(const std::string& entry)>;

  // Without `on_yes` it is a message, and without `initial` it has no field.
  Dialog(Stage& stage, Question question, Answer on_yes, const std::optional<std::string>& initial)
      : stage_(stage), question_(std::move(question)), on_yes_(std::move(on_yes)), has_field_(initial) {
    entry_.set_text(initial.value_or(""));
  }

  [[nodiscard]] std::string id() const override { return "dialog"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(Frame& frame) override {
    constexpr double width = 580;
    const paint::TextStyle style{.size = 23, .align = paint::Align::centre, .leading = 0.2};
    const paint::TextStyle fault_style{.font = paint::Font::bold,
                                       .size = 19,
                                       .color = paint::theme::red.darker(0.2),
                                       .align = paint::Align::centre};
    const double whole_height = frame.text_height(question_.text, style, width);
    const double text_height = std::min(340.0, whole_height);
    const double fault_height =
        fault_.empty() ? 0 : std::min(100.0, frame.text_height(fault_, fault_style, width)) + 12;
    paint::Rect room =
        dialog_box(frame, {width, text_height + fault_height + (has_field_ ? 72 : 0) + 88}, question_.title);
    const paint::Rect text_area = room.cut_top(text_height, 16);
    if (whole_height > text_height) {
      scrolling(frame, text_area, "text", scroll_,
                [&](paint::Rect& column) { frame.paragraph(question_.text, column, style); });
    } else {
      frame.text(question_.text, text_area, style);
    }
    if (has_field_)
      entry_.draw(frame, room.cut_top(56, 10), {.id = "entry", .on_enter = [this] { answer(); }});

    const paint::Rect buttons = room.cut_bottom(60, 8);
    frame.text(fault_, room, fault_style);
    const auto close = [this] { stage_.pop(); };
    if (!on_yes_) return button(frame, buttons.middle({220, 60}), {.id = "ok", .label = tr("OK")}, close);
    button(frame, buttons.column(0, 2, 24), {.id = "no", .label = tr("Cancel"), .tone = Tone::navy}, close);
    button(frame, buttons.column(1, 2, 24), {.id = "yes", .label = question_.yes, .tone = question_.tone},
           [this] { answer(); });
  }

 private:
  // Closing first lets the answer open other screens; one that fails brings the question back.
  void answer() {
    stage_.pop();
    const Result<> result = on_yes_(entry_.text());
    if (result) return;
    auto again = std::make_unique<Dialog>(*this);
    again->fault_ = result.error().message;
    stage_.push(std::move(again));
    stage_.focus("entry");
  }

  Stage& stage_;
  Question question_;
  Answer on_yes_;
  bool has_field_;
  TextField entry_{1000};
  std::string fault_;
  Scroll scroll_;
};

}  // namespace

void tell(Stage& stage, std::string title, std::string text) {
  stage.push(
      std::make_unique<Dialog>(stage, Question{std::move(title), std::move(text)}, nullptr, std::nullopt));
  stage.focus("ok");
}

void ask(Stage& stage, Question question, Action on_yes) {
  const auto answer = [on_yes = std::move(on_yes)](const std::string& /*entry*/) -> Result<> {
    on_yes();
    return {};
  };
  stage.push(std::make_unique<Dialog>(stage, std::move(question), answer, std::nullopt));
}

void prompt(Stage& stage, Question question, std::string initial,
            std::function<Result<>(const std::string& entry)> on_yes) {
  stage.push(std::make_unique<Dialog>(stage, std::move(question), std::move(on_yes), std::move(initial)));
  stage.focus("entry");
}

paint::Rect dialog_box(Frame& frame, paint::Size inside, const std::string& title) {
  const auto box =
      paint::Rect::around(frame.bounds().centre() + paint::Point{0, 12}, {inside.w + 80, inside.h + 92});
  panel(frame, box, paint::Panel::parchment);
  ribbon(frame, paint::Rect::around(box.at(0.5, 0) + paint::Point{0, 8}, {std::min(box.w - 60, 560.0), 68}),
         paint::theme::violet.darker(0.2), title);
  return {box.x + 40, box.y + 58, inside.w, inside.h};
}

}  // namespace mythtrail::ui
