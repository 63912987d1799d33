#include "base/words.h"
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/list_row.h"
#include "client/screens/play/cards/glossary_model.h"
#include "client/screens/play/cards/screens.h"

namespace mythtrail::screens {
namespace {

class GlossaryScreen final : public ui::Screen {
 public:
  explicit GlossaryScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "glossary"; }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("What the signs mean"), .landscape = "meadow"});
    ui::panel(frame, room, paint::Panel::parchment);
    ui::scrolling(frame, room.inset(frame.pick(36, 22), frame.pick(16, 12)), "signs", scroll_,
                  [&](Rect& column) {
                    for (const GlossarySection& section : sections_) {
                      frame.paragraph(section.title, column, look::heading, frame.pick(10, 6));
                      frame.compact() ? draw_list(frame, column, section.entries)
                                      : draw_grid(frame, column, section.entries);
                      column.cut_top(frame.pick(14, 8));
                    }
                  });
  }

 private:
  void draw_list(ui::Frame& frame, Rect& column, const std::vector<GlossaryEntry>& entries) const {
    for (const GlossaryEntry& entry : entries) {
      list_row(frame, column,
               {.picture = [&](Rect area) { icon(frame, area.inset(2), entry.icon, entry.number); },
                .name = entry.name,
                .aside = paint::Text(entry.meaning).colored(theme::ink)});
    }
  }

  void draw_grid(ui::Frame& frame, Rect& column, const std::vector<GlossaryEntry>& entries) const {
    const bool large = frame.large_text();
    const ui::Grid slips{
        .height = large ? 150.0 : 112.0, .gap = 12, .most_columns = frame.upright() || large ? 1 : 2};
    ui::grid(column, slips, entries.size(),
             [&](std::size_t index, Rect cell) { draw_entry(frame, cell, entries[index]); });
  }

  void draw_entry(ui::Frame& frame, Rect area, const GlossaryEntry& entry) const {
    ui::panel(frame, area, paint::Panel::paper);
    area = area.inset(16, 6);
    icon(frame, area.cut_left(72, 18).middle({68, 68}), entry.icon, entry.number);
    frame.text(entry.name, area.cut_top(38), {.font = paint::Font::heading, .size = 26});
    frame.text(entry.meaning, area, {.size = 20, .vertical = paint::Align::start});
  }

  App& app_;
  std::vector<GlossarySection> sections_ = glossary();
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> glossary_screen(App& app) {
  return std::make_unique<GlossaryScreen>(app);
}

}  // namespace mythtrail::screens
