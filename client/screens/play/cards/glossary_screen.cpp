#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/look.h"
#include "client/screens/play/cards/glossary_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

using paint::Rect;

class GlossaryScreen final : public ui::Screen {
 public:
  explicit GlossaryScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "glossary"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    const Rect room = ui::title_bar(frame, tr("What the signs mean"), [this] { app_.stage.pop(); });
    ui::panel(frame, room, paint::Panel::parchment);
    ui::scrolling(frame, room.inset(36, 16), "signs", scroll_, [&](Rect& column) {
      const bool large = frame.large_text();
      const int across = frame.upright() || large ? 1 : 2;
      Rect row;
      for (int index = 0; index < std::ssize(entries_); ++index) {
        if (index % across == 0) row = column.cut_top(large ? 150 : 112, 10);
        draw_entry(frame, row.column(index % across, across, 16), entries_[index]);
      }
    });
  }

 private:
  void draw_entry(ui::Frame& frame, Rect area, const GlossaryEntry& entry) const {
    ui::panel(frame, area, paint::Panel::paper);
    area = area.inset(16, 6);
    icon(frame, area.cut_left(72, 18).middle({68, 68}), entry.icon, entry.number);
    frame.text(entry.name, area.cut_top(38), {.font = paint::Font::heading, .size = 26});
    frame.text(entry.meaning, area, {.size = 20, .vertical = paint::Align::start});
  }

  App& app_;
  std::vector<GlossaryEntry> entries_ = glossary();
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> glossary_screen(App& app) {
  return std::make_unique<GlossaryScreen>(app);
}

}  // namespace mythtrail::screens
