#include "client/paint/shapes.h"

#include <qrencode.h>

#include <string>

#include "client/paint/contrast.h"

namespace mythtrail::paint {
namespace {

void navy_panel(Canvas& canvas, Rect area) {
  const Path outline = Path::rounded(area, std::min(16.0, area.h / 2));
  canvas.shadow(outline, {.blur = 12, .offset = {0, 4}});
  canvas.stroke(outline, theme::navy.darker(0.5), 5);
  canvas.fill(outline, Brush::vertical(area, {theme::dusk.darker(0.1), theme::navy}));
  canvas.stroke(outline, Brush::vertical(area, {theme::gold.lighter(0.35), theme::gold.darker(0.2)}), 2);
}

void parchment_panel(Canvas& canvas, Rect area) {
  const Path frame = Path::rounded(area, 28);
  canvas.shadow(frame, {.color = theme::black.alpha(0.6), .blur = 16, .offset = {0, 6}});
  canvas.stroke(frame, theme::ink, 6);
  canvas.fill(frame, Brush::vertical(area, {theme::wood.lighter(0.12), theme::wood.darker(0.3)}));
  canvas.stroke(frame, Brush::vertical(area, {theme::gold.lighter(0.3), theme::gold.darker(0.15)}), 3);

  const Path sheet = Path::rounded(area.inset(11), 18);
  canvas.fill(sheet, Brush::vertical(area, {theme::parchment, theme::parchment.mixed(theme::sand, 0.6)}));
  canvas.clipped(sheet, [&] {
    for (int width = 8; width <= 48; width += 8)
      canvas.stroke(sheet, theme::amber.darker(0.35).alpha(0.045), width);
  });
  canvas.stroke(sheet, theme::ink.alpha(0.8), 1.5);
}

Path badge_outline(Rect area, Badge shape) {
  const double radius = std::min(area.w, area.h) / 2;
  switch (shape) {
    case Badge::burst:
      return Path::star(area.centre(), 8, radius, radius * 0.74);
    case Badge::heart:
      return Path::heart(area.moved({0, area.h * 0.05}));
    case Badge::hexagon:
      return Path::star(area.centre(), 3, radius, radius);
    case Badge::shield:
      return Path::shield(area);
    case Badge::disc:
    case Badge::pill:
      break;
  }
  return Path::pill(area);
}

}  // namespace

void panel(Canvas& canvas, Rect area, Panel kind) {
  const Path slip = Path::rounded(area, std::min(14.0, area.h / 2));
  if (canvas.high_contrast())
    return plain_piece(canvas, slip,
                       kind == Panel::navy || kind == Panel::well ? theme::black : theme::white);
  switch (kind) {
    case Panel::navy:
      return navy_panel(canvas, area);
    case Panel::parchment:
      return parchment_panel(canvas, area);
    case Panel::paper:
      canvas.shadow(slip, {.color = theme::wood.alpha(0.4), .blur = 5, .offset = {0, 2}});
      canvas.fill(slip, Brush::vertical(area, {theme::parchment.lighter(0.7), theme::parchment}));
      return canvas.stroke(slip, theme::wood.alpha(0.45), 1.5);
    case Panel::well:
      canvas.fill(slip, theme::black.alpha(0.32));
      return canvas.stroke(slip, theme::mist.alpha(0.22), 1.5);
  }
}

void plain_piece(Canvas& canvas, const Path& outline, Color color, double edge) {
  canvas.stroke(outline, theme::black, 2.5 * edge);
  canvas.fill(outline, strengthened(color, 7.5));
  if (!is_light(color)) canvas.stroke(outline, theme::white, edge);
}

void gem(Canvas& canvas, const Path& outline, Rect area, Color color) {
  const double edge = std::clamp(std::min(area.w, area.h) / 20, 1.2, 2.5);
  if (canvas.high_contrast()) return plain_piece(canvas, outline, color, edge);
  canvas.shadow(outline, {.blur = 2.5 * edge, .offset = {0, edge}});
  canvas.stroke(outline, color.darker(0.72), 2 * edge);
  canvas.fill(outline, Brush::vertical(area, {color.lighter(0.35), color, color.darker(0.25)}));
  canvas.clipped(outline, [&] {
    canvas.stroke(outline, Brush::vertical(area, {theme::white.alpha(0.6), theme::white.alpha(0.05)}),
                  1.6 * edge);
  });
}

void badge(Canvas& canvas, Rect area, Badge shape, Color color, const Text& label) {
  gem(canvas, badge_outline(area, shape), area, color);
  canvas.text(label, area.inset(area.h * 0.1, 0),
              {.font = Font::heavy,
               .size = area.h * 0.58,
               .color = theme::white,
               .align = Align::centre,
               .outline = color.darker(0.75),
               .shrink_to = 0.5});
}

void coin(Canvas& canvas, Rect area) {
  const double radius = area.w / 2;
  gem(canvas, Path::pill(area), area, Color::rgb(0xF7BE2E));
  canvas.stroke(Path::circle(area.centre(), radius * 0.72), theme::amber.darker(0.3), radius * 0.09);
  canvas.fill(Path::star(area.centre(), 5, radius * 0.54, radius * 0.24), theme::amber.darker(0.3));
}

void ribbon(Canvas& canvas, Rect area, Color color, const Text& title) {
  const double tail = area.h * 0.6;
  const Rect band{area.x + tail, area.y, area.w - 2 * tail, area.h * 0.84};
  for (const double side : {0.0, 1.0}) {
    const Point inwards{side == 0 ? tail : -tail, 0};
    const Point top = area.at(side, 0.22);
    const Point bottom = area.at(side, 1);
    gem(canvas,
        Path::polygon({top, top + inwards * 1.6, bottom + inwards * 1.6, bottom,
                       mix(top, bottom, 0.5) + inwards * 0.45}),
        area, color.darker(0.3));
  }
  gem(canvas, Path::rounded(band, 5), band, color);
  canvas.text(title, band.inset(14, 2),
              {.font = Font::heading,
               .size = band.h * 0.6,
               .color = theme::parchment,
               .align = Align::centre,
               .outline = color.darker(0.7),
               .shrink_to = 0.5});
}

void medallion(Canvas& canvas, Rect area, const std::function<void()>& inside) {
  const double ring = std::clamp(area.w / 22, 2.0, 6.0);
  const Path outline = Path::pill(area.inset(ring / 2));
  canvas.shadow(Path::pill(area));
  canvas.clipped(outline, inside);
  canvas.stroke(outline, theme::ink, ring + 3);
  canvas.stroke(outline,
                Brush::vertical(area, {theme::gold.lighter(0.5), theme::gold, theme::gold.darker(0.25)}),
                ring);
}

void qr_code(Canvas& canvas, Rect area, std::string_view text) {
  constexpr int quiet_zone = 4;
  const std::shared_ptr<QRcode> code(
      QRcode_encodeString(std::string(text).c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, 1), QRcode_free);
  MT_CHECK(code != nullptr);
  canvas.fill(Path::rounded(area, 8), theme::white);
  const double module = area.w / (code->width + 2 * quiet_zone);
  // One path for all modules leaves no seams between them.
  Path dark;
  for (int i = 0; i < code->width * code->width; ++i) {
    if ((code->data[i] & 1) == 0) continue;
    const std::div_t place = std::div(i, code->width);
    const Rect dot{area.x + (place.rem + quiet_zone) * module, area.y + (place.quot + quiet_zone) * module,
                   module, module};
    dark.move_to(dot.at(0, 0)).line_to(dot.at(1, 0)).line_to(dot.at(1, 1)).line_to(dot.at(0, 1)).close();
  }
  canvas.fill(dark, theme::black);
}

}  // namespace mythtrail::paint
