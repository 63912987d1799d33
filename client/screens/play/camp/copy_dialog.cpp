#include "client/screens/play/camp/copy_dialog.h"

#include "client/screens/common/list_row.h"
#include "client/ui/dialog.h"
#include "game/device/groups/warnings.h"

namespace mythtrail::screens {
namespace {

class CopyDialog final : public ui::Screen {
 public:
  CopyDialog(App& app, ui::Action on_new_player) : app_(app), on_new_player_(std::move(on_new_player)) {}

  [[nodiscard]] std::string id() const override { return "copy"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const ui::Buttons later{
        {{.id = "later", .label = tr("Later"), .tone = Tone::navy}, [this] { app_.stage.pop(); }}};
    ui::dialog_page(
        frame, {.title = tr("Is this device a copy?"), .actions = later, .width = 660}, scroll_,
        [&](Rect& column) {
          frame.paragraph(device::copy_warning(), column, look::centred(look::body), frame.pick(16, 8));
          const auto sign = [&](Symbol symbol) {
            return [&frame, symbol](Rect area) { ui::emblem(frame, area, symbol, theme::violet); };
          };
          list_row(frame, column,
                   {.id = "become-new-player",
                    .on_tap = on_new_player_,
                    .picture = sign(Symbol::plus),
                    .name = tr("Become a new player"),
                    .aside = tr("Somebody else uses the other device. Then join your group again.")});
          list_row(frame, column,
                   {.id = "stay-same-player",
                    .on_tap = [this] { stay(); },
                    .picture = sign(Symbol::person),
                    .name = tr("Stay the same player"),
                    .aside = tr("Both devices are yours, or this one was restored.")});
        });
  }

 private:
  void stay() {
    if (app_.stage.check(app_.device.stay_the_same_player())) app_.stage.pop();
  }

  App& app_;
  ui::Action on_new_player_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> copy_dialog(App& app, ui::Action on_new_player) {
  return std::make_unique<CopyDialog>(app, std::move(on_new_player));
}

}  // namespace mythtrail::screens
