#include "client/screens/side/parts/screens.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

class PauseScreen final : public ui::Screen {
 public:
  PauseScreen(App& app, Pause pause) : app_(app), pause_(std::move(pause)) {}

  [[nodiscard]] std::string id() const override { return "paused"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) close(pause_.on_resume);
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {640, pause_.on_speed ? 230.0 : 140.0}, tr("Paused"));
    const Rect row = room.cut_bottom(68, 26);
    if (pause_.on_speed) {
      draw_speeds(frame, room);
    } else {
      frame.text(tr("Take your time."), room, look::centred(look::body));
    }
    ui::button(frame, row.column(0, 2, 24), {"leave-game", tr("Stop playing"), Symbol::stop, Tone::navy},
               [this] { close(pause_.on_leave); });
    ui::button(frame, row.column(1, 2, 24), {"resume", tr("Go on"), Symbol::play},
               [this] { close(pause_.on_resume); });
  }

 private:
  void draw_speeds(ui::Frame& frame, Rect area) {
    const std::vector<std::pair<int, std::string>> speeds{
        {50, tr("Very slow")}, {75, tr("Slow")}, {100, tr("Normal")}, {125, tr("Fast")}};
    const Rect row = area.cut_bottom(64);
    frame.text(tr("Speed"), area, look::centred(look::name));
    int index = 0;
    for (const auto& [percent, label] : speeds) {
      ui::button(frame, row.column(index++, static_cast<int>(speeds.size()), 12),
                 {.id = fmt::format("speed-{}", percent),
                  .label = label,
                  .tone = percent == pause_.speed_percent ? Tone::green : Tone::paper},
                 [this, chosen = percent] {
                   pause_.speed_percent = chosen;
                   pause_.on_speed(chosen);
                 });
    }
  }

  void close(const ui::Action& then) {
    app_.stage.pop();
    then();
  }

  App& app_;
  Pause pause_;
};

}  // namespace

std::unique_ptr<ui::Screen> pause_screen(App& app, Pause pause) {
  return std::make_unique<PauseScreen>(app, std::move(pause));
}

}  // namespace mythtrail::screens
