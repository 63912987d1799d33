#include "client/screens/play/camp/language_screen.h"

#include "client/screens/common/look.h"
#include "client/ui/dialog.h"
#include "game/platform/languages/languages.h"

namespace mythtrail::screens {
namespace {

class LanguageScreen final : public ui::Screen {
 public:
  LanguageScreen(ui::Stage& stage, platform::Home home) : stage_(stage), home_(std::move(home)) {}

  [[nodiscard]] std::string id() const override { return "language"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    constexpr double row = 76;
    const double rows = std::min(5.5, static_cast<double>(languages_.size()));
    Rect room = ui::dialog_box(frame, {520, 100 + rows * row}, tr("Language"));
    ui::button(frame, room.cut_bottom(64, 12).middle({240, 64}), {"ok", tr("OK")}, [this] { stage_.pop(); });
    ui::scrolling(frame, room, "languages", scroll_, [&](Rect& column) {
      for (const platform::Language& language : languages_) {
        const bool spoken = language.code == platform::language();
        ui::button(frame, column.cut_top(row).inset(10, 7),
                   {"language-" + language.code, language.name, spoken ? Symbol::check : Symbol::none,
                    spoken ? Tone::green : Tone::paper},
                   [this, code = language.code] { choose(code); });
      }
    });
  }

 private:
  void choose(const std::string& code) {
    if (!stage_.check(platform::set_language(code))) return;
    stage_.refresh();
    stage_.check(home_.remember_language(code));
  }

  ui::Stage& stage_;
  platform::Home home_;
  std::vector<platform::Language> languages_ = platform::languages();
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> language_screen(ui::Stage& stage, const platform::Home& home) {
  return std::make_unique<LanguageScreen>(stage, home);
}

}  // namespace mythtrail::screens
