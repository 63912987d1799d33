#include "client/screens/play/camp/language_screen.h"

#include "client/screens/common/look.h"
#include "client/ui/dialog.h"
#include "game/ports/languages.h"
#include "game/ports/homes.h"

namespace mythtrail::screens {
namespace {

class LanguageScreen final : public ui::Screen {
 public:
  LanguageScreen(ui::Stage& stage, const ports::Ports& ports) : stage_(stage), homes_(ports.homes), installed_(ports.languages) {}

  [[nodiscard]] std::string id() const override { return "language"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    constexpr double row = 76;
    const double rows = std::min(5.5, static_cast<double>(languages_.size()));
    Rect room = ui::dialog_box(frame, {520, 100 + rows * row}, tr("Language"));
    ui::button(frame, room.cut_bottom(64, 12).middle({240, 64}), {"ok", tr("OK")}, [this] { stage_.pop(); });
    ui::scrolling(frame, room, "languages", scroll_, [&](Rect& column) {
      for (const ports::Language& language : languages_) {
        const bool spoken = language.code == installed_.chosen();
        ui::button(frame, column.cut_top(row).inset(10, 7),
                   {"language-" + language.code, language.name, spoken ? Symbol::check : Symbol::none,
                    spoken ? Tone::green : Tone::paper},
                   [this, code = language.code] { choose(code); });
      }
    });
  }

 private:
  void choose(const std::string& code) {
    if (!stage_.check(installed_.choose(code))) return;
    stage_.refresh();
    stage_.check(homes_.remember_language(code));
  }

  ui::Stage& stage_;
  ports::Homes& homes_;
  ports::Languages& installed_;
  std::vector<ports::Language> languages_ = installed_.list();
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> language_screen(ui::Stage& stage, const ports::Ports& ports) {
  return std::make_unique<LanguageScreen>(stage, ports);
}

}  // namespace mythtrail::screens
