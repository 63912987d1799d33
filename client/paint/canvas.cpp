#include "client/paint/canvas.h"

#include "client/paint/backend.h"
#include "client/paint/contrast.h"

namespace mythtrail::paint {
namespace {

// Well above 7 to 1, since smoothing pales the thin strokes of small letters.
constexpr double text_contrast = 13;

Color strong_ink(Color color) {
  return strengthened(color, text_contrast);
}

Path own_symbol(Symbol symbol, Point centre, double size) {
  // In a square of side 1 around the origin.
  const std::vector<Point> sword{{0, -0.66},   {0.08, -0.5},  {0.07, 0.22}, {0.2, 0.22},   {0.2, 0.32},
                                 {0.05, 0.32}, {0.06, 0.6},   {-0.06, 0.6}, {-0.05, 0.32}, {-0.2, 0.32},
                                 {-0.2, 0.22}, {-0.07, 0.22}, {-0.08, -0.5}};
  const std::vector<Point> card{{-0.1, -0.42}, {0.44, -0.42}, {0.44, 0.42}, {-0.1, 0.42}};
  const std::vector<Point> card_behind{{-0.46, -0.34}, {-0.09, -0.34}, {-0.3, 0.42}, {-0.46, 0.42}};
  const auto placed = [&](std::vector<Point> corners, double radians) {
    for (Point& corner : corners) corner = centre + turned(corner, radians * 180 / std::numbers::pi) * size;
    return Path::polygon(corners);
  };
  if (symbol == Symbol::swords) return placed(sword, 0.785).add(placed(sword, -0.785));
  return placed(card, 0.1).add(placed(card_behind, -0.2));
}

// The letter of the font of symbols. All of them take three bytes of UTF-8.
std::string letter_of(Symbol symbol) {
  const auto code = static_cast<char32_t>(symbol);
  return {static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 0x3F)),
          static_cast<char>(0x80 | (code & 0x3F))};
}

Rect in_pixels(const backend::Surface& surface, Rect area) {
  const Point corner = surface.place_in_pixels(area.at(0, 0));
  const Point diagonal = surface.vector_in_pixels({area.w, area.h});
  return {corner.x, corner.y, diagonal.x, diagonal.y};
}

}  // namespace

Canvas::Canvas(const Image& target, double scale) : Canvas(backend::make_surface(target), scale) {}

Canvas::Canvas(std::shared_ptr<backend::Surface> surface, double scale) : surface_(std::move(surface)) {
  surface_->transform({}, 0, scale);
}

void Canvas::fill(const Path& path, const Brush& brush, FillRule rule) {
  surface_->fill(path, brush, rule);
}

void Canvas::stroke(const Path& path, const Brush& brush, const Pen& pen) {
  surface_->stroke(path, brush, pen);
}

void Canvas::stroke(const Path& path, const Brush& brush, double width, double dash) {
  stroke(path, brush, dash > 0 ? Pen{width, {dash}} : Pen{width});
}

void Canvas::shadow(const Path& path, const Shadow& shadow) {
  surface_->shadow(path, shadow);
}

void Canvas::image(const Image& picture, Rect area, double opacity) {
  if (!area.empty()) surface_->image(picture, area, opacity);
}

void Canvas::cover(const Image& picture, Rect area, Point focus) {
  const double scale = std::max(area.w / picture.width(), area.h / picture.height());
  const Size size{picture.width() * scale, picture.height() * scale};
  clipped(Path::rectangle(area), [&] {
    image(picture,
          {area.x - (size.w - area.w) * focus.x, area.y - (size.h - area.h) * focus.y, size.w, size.h});
  });
}

void Canvas::text(const Text& text, Rect box, const TextStyle& style) {
  if (text.empty()) return;
  const TextLayout layout(high_contrast_ ? text.recolored(strong_ink) : text, style, box.size());
  const Point corner{box.x, box.y + (box.h - layout.size().h) * static_cast<int>(style.vertical) / 2};
  written_.push_back({text.plain(), in_pixels(*surface_, layout.extent().moved(corner)), layout.misfit(),
                      surface_->vector_in_pixels({0, layout.letter_size()}).length(),
                      style.font == Font::body && layout.line_count() > 1});

  if (const Color outline = high_contrast_ ? opposite(style.color) : style.outline; outline.a > 0)
    surface_->stroke_text(layout.shaped(), corner, {outline, 1.5 + style.size / 9});
  surface_->fill_text(layout.shaped(), corner, high_contrast_ ? strong_ink(style.color) : style.color);
}

void Canvas::text_line(const TextLayout& layout, const TextLine& line, Point corner, Color color) {
  surface_->fill_line(layout.shaped(), line, corner, color);
}

void Canvas::bent_text(const TextLayout& layout, Point centre, double bend, Color color, Edge edge) {
  surface_->letters(layout.shaped(), layout.extent().centre(), centre, bend, color, edge);
}

void Canvas::symbol(Symbol symbol, Point centre, double size, const Brush& brush, Color outline) {
  if (symbol == Symbol::none) return;
  if (high_contrast_) outline = opposite(brush.colors.front()).alpha(brush.colors.front().a);
  const Edge edge{outline, 1.5 + size / 12};
  if (symbol <= Symbol::cards) {
    const Path shape = own_symbol(symbol, centre, size);
    stroke(shape, edge.color, edge.width);
    return fill(shape, brush);
  }
  const auto letter = backend::shape_text(letter_of(symbol), {.font = Font::symbols, .size = size});
  surface_->letters(*letter, letter->ink().centre(), centre, 0, brush, edge);
}

void Canvas::clipped(const Path& path, const std::function<void()>& draw) {
  surface_->save();
  surface_->clip(path);
  draw();
  surface_->restore();
}

void Canvas::transformed(Point origin, double degrees, double scale, const std::function<void()>& draw) {
  surface_->save();
  surface_->transform(origin, degrees, scale);
  draw();
  surface_->restore();
}

}  // namespace mythtrail::paint
