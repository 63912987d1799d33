#include "client/screens/play/camp/copy_dialog.h"

#include "client/ui/dialog.h"
#include "game/device/warnings.h"

namespace mythtrail::screens {
namespace {

class CopyDialog final : public ui::Screen {
 public:
  CopyDialog(App& app, ui::Action on_new_player) : app_(app), on_new_player_(std::move(on_new_player)) {}

  [[nodiscard]] std::string id() const override { return "copy"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    constexpr double width = 660;
    const std::string warning = device::copy_warning();
    const double warning_height = frame.text_height(warning, look::body, width);
    Rect room = ui::dialog_box(frame, {width, warning_height + 306}, tr("Is this device a copy?"));
    frame.text(warning, room.cut_top(warning_height, 16), look::centred(look::body));
    const auto offer = [&](std::string id, Symbol symbol, const std::string& label, const std::string& note,
                           ui::Action on_tap) {
      Rect row = room.cut_top(100, 14);
      ui::button(frame, row, {.id = std::move(id), .tone = Tone::paper}, std::move(on_tap));
      row = row.inset(16, 10);
      ui::emblem(frame, row.cut_left(60, 16).middle({58, 58}), symbol, theme::violet);
      frame.text(label, row.cut_top(36), look::sized(look::heading, 27));
      frame.text(note, row, look::aside);
    };
    offer("become-new-player", Symbol::plus, tr("Become a new player"),
          tr("Somebody else uses the other device. Then join your group again."), on_new_player_);
    offer("stay-same-player", Symbol::person, tr("Stay the same player"),
          tr("Both devices are yours, or this one was restored."), [this] {
            if (app_.stage.check(app_.device.stay_the_same_player())) app_.stage.pop();
          });
    ui::button(frame, room.middle({220, 56}), {.id = "later", .label = tr("Later"), .tone = Tone::navy},
               [this] { app_.stage.pop(); });
  }

 private:
  App& app_;
  ui::Action on_new_player_;
};

}  // namespace

std::unique_ptr<ui::Screen> copy_dialog(App& app, ui::Action on_new_player) {
  return std::make_unique<CopyDialog>(app, std::move(on_new_player));
}

}  // namespace mythtrail::screens
