#include "client/screens/common/menu.h"

#include "client/paint/art.h"

namespace mythtrail::screens {
namespace {

void paint_menu_item(paint::Canvas& canvas, Rect area, const MenuItem& item) {
  const auto outline = paint::Path::rounded(area, 20);
  const paint::Color color = paint::art_color(item.picture);
  canvas.shadow(outline, {.color = theme::black.alpha(0.6), .blur = 12, .offset = {0, 5}});
  canvas.clipped(outline, [&] { paint::draw_art(canvas, item.picture, {0, 0, area.w, area.h - 40}); });
  canvas.clipped(outline, [&] {
    const Rect band = Rect(area).cut_bottom(54);
    paint::gem(canvas, paint::Path::rectangle(band), band, color.darker(0.2));
    canvas.text(item.label, band.inset(10, 4),
                {.font = paint::Font::heading,
                 .size = 27,
                 .color = theme::parchment,
                 .align = paint::Align::centre,
                 .outline = color.darker(0.75)});
  });
  canvas.stroke(outline, theme::ink, 7);
  canvas.stroke(outline, paint::Brush::vertical(area, {theme::gold.lighter(0.5), theme::gold.darker(0.2)}),
                3.5);
}

class MenuScreen final : public ui::Screen {
 public:
  MenuScreen(App& app, Menu menu) : app_(app), menu_(std::move(menu)) {}

  [[nodiscard]] std::string id() const override { return menu_.id; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, menu_.landscape);
    const Rect room = ui::title_bar(frame, menu_.title, [this] { app_.stage.pop(); }).inset(10);
    const int count = std::max(1, static_cast<int>(menu_.items.size()));
    const int rows = (count - 1) / (frame.upright() ? 3 : 5) + 1;
    const int columns = (count - 1) / rows + 1;
    const Rect grid = room.middle({columns * 250.0, rows * 380.0});
    int index = 0;
    for (const MenuItem& item : menu_.items) {
      Rect cell = grid.row(index / columns, rows, 20).column(index % columns, columns, 24);
      const Rect note = cell.cut_bottom(88, 6);
      ui::panel(frame, note, paint::Panel::navy);
      frame.text(item.blurb, note.inset(14, 8), look::centred(look::sized(look::light, 18)));
      draw_menu_item(app_, frame, cell, item);
      ++index;
    }
  }

 private:
  App& app_;
  Menu menu_;
};

}  // namespace

void draw_menu_item(App& app, ui::Frame& frame, Rect area, const MenuItem& item) {
  frame.says(item.label);
  frame.picture(fmt::format("door {} {}", item.id, item.label), area,
                [&](paint::Canvas& canvas, Rect own) { paint_menu_item(canvas, own, item); },
                {.scale = frame.pressed(item.id) ? 0.96 : 1});
  ui::emblem(frame, Rect::around({area.x + 14, area.y + 14}, 48), item.symbol,
             paint::art_color(item.picture));
  frame.target(
      {.id = item.id, .area = area, .on_tap = [&app, screen = item.screen] { app.stage.push(screen(app)); }});
}

std::unique_ptr<ui::Screen> menu_screen(App& app, Menu menu) {
  return std::make_unique<MenuScreen>(app, std::move(menu));
}

}  // namespace mythtrail::screens
