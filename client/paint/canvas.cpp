#include "client/paint/canvas.h"

#include <cairo.h>
#include <pango/pangocairo.h>

#include <array>

#include "client/paint/contrast.h"

namespace mythtrail::paint {
namespace {

// Well above 7 to 1, since smoothing pales the thin strokes of small letters.
constexpr double text_contrast = 13;

void trace(cairo_t* cairo, const Path& path) {
  cairo_new_path(cairo);
  for (const auto& [verb, p] : path.steps()) {
    switch (verb) {
      case Path::Verb::move:
        cairo_move_to(cairo, p[0].x, p[0].y);
        break;
      case Path::Verb::line:
        cairo_line_to(cairo, p[0].x, p[0].y);
        break;
      case Path::Verb::curve:
        cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        break;
      case Path::Verb::close:
        cairo_close_path(cairo);
        break;
    }
  }
}

void dip(cairo_t* cairo, const Brush& brush) {
  const auto& [colors, from, to, radius] = brush;
  if (colors.size() == 1)
    return cairo_set_source_rgba(cairo, colors[0].r, colors[0].g, colors[0].b, colors[0].a);
  cairo_pattern_t* gradient = radius > 0
                                  ? cairo_pattern_create_radial(from.x, from.y, 0, from.x, from.y, radius)
                                  : cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
  double stop = 0;
  for (const Color& color : colors) {
    cairo_pattern_add_color_stop_rgba(gradient, stop++ / (colors.size() - 1), color.r, color.g, color.b,
                                      color.a);
  }
  cairo_set_source(cairo, gradient);
  cairo_pattern_destroy(gradient);
}

// Averages each value of a row or column with the two on either side. Three passes make it nearly Gaussian.
void box_blur(std::uint8_t* first, int count, int step) {
  int two_back = 0;
  int one_back = 0;
  for (int i = 0; i + 2 < count; ++i, first += step) {
    const int value = *first;
    *first = static_cast<std::uint8_t>((two_back + one_back + value + first[step] + first[2 * step] + 2) / 5);
    two_back = std::exchange(one_back, value);
  }
}

// The shapes of our own, in a square of side 1 around the origin.
void trace_own_symbol(cairo_t* cairo, Symbol symbol) {
  const std::vector<Point> sword{{0, -0.66},   {0.08, -0.5},  {0.07, 0.22}, {0.2, 0.22},   {0.2, 0.32},
                                 {0.05, 0.32}, {0.06, 0.6},   {-0.06, 0.6}, {-0.05, 0.32}, {-0.2, 0.32},
                                 {-0.2, 0.22}, {-0.07, 0.22}, {-0.08, -0.5}};
  const std::vector<Point> card{{-0.1, -0.42}, {0.44, -0.42}, {0.44, 0.42}, {-0.1, 0.42}};
  const std::vector<Point> card_behind{{-0.46, -0.34}, {-0.09, -0.34}, {-0.3, 0.42}, {-0.46, 0.42}};
  const auto add = [cairo](const std::vector<Point>& corners, double radians) {
    cairo_save(cairo);
    cairo_rotate(cairo, radians);
    cairo_new_sub_path(cairo);
    for (const Point corner : corners) cairo_line_to(cairo, corner.x, corner.y);
    cairo_close_path(cairo);
    cairo_restore(cairo);
  };
  const bool swords = symbol == Symbol::swords;
  add(swords ? sword : card, swords ? 0.785 : 0.1);
  add(swords ? sword : card_behind, swords ? -0.785 : -0.2);
}

Rect in_pixels(cairo_t* cairo, Rect area) {
  cairo_user_to_device(cairo, &area.x, &area.y);
  cairo_user_to_device_distance(cairo, &area.w, &area.h);
  return area;
}

// The parts that have a colour of their own.
void strengthen_spans(const TextLayout& layout) {
  const auto strengthen = [](PangoAttribute* attribute, gpointer) -> gboolean {
    constexpr double full = G_MAXUINT16;
    if (attribute->klass->type != PANGO_ATTR_FOREGROUND) return FALSE;
    PangoColor& own = pango_attribute_as_color(attribute)->color;
    const Color strong = strengthened({own.red / full, own.green / full, own.blue / full}, text_contrast);
    own = {static_cast<guint16>(strong.r * full), static_cast<guint16>(strong.g * full),
           static_cast<guint16>(strong.b * full)};
    return FALSE;  // It stays in the list.
  };
  g_autoptr(PangoAttrList) spans = pango_attr_list_copy(pango_layout_get_attributes(layout.pango()));
  if (spans == nullptr) return;
  pango_attr_list_filter(spans, strengthen, nullptr);
  pango_layout_set_attributes(layout.pango(), nullptr);
  pango_layout_set_attributes(layout.pango(), spans);
}

}  // namespace

Brush Brush::linear(Point from, Point to, std::vector<Color> colors) {
  Brush brush(theme::none);
  brush.colors = std::move(colors);
  brush.from = from;
  brush.to = to;
  return brush;
}

Brush Brush::vertical(Rect area, std::vector<Color> colors) {
  return linear(area.at(0, 0), area.at(0, 1), std::move(colors));
}

Brush Brush::radial(Point centre, double radius, std::vector<Color> colors) {
  Brush brush = linear(centre, centre, std::move(colors));
  brush.radius = radius;
  return brush;
}

Canvas::Canvas(const Image& target, double scale) : Canvas(target.surface(), scale) {}

Canvas::Canvas(cairo_surface_t* target, double scale) : cairo_(cairo_create(target), cairo_destroy) {
  cairo_scale(cairo(), scale, scale);
  cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
}

void Canvas::fill(const Path& path, const Brush& brush) {
  trace(cairo(), path);
  dip(cairo(), brush);
  cairo_fill(cairo());
}

void Canvas::stroke(const Path& path, const Brush& brush, double width, double dash) {
  trace(cairo(), path);
  dip(cairo(), brush);
  cairo_set_line_width(cairo(), width);
  cairo_set_dash(cairo(), &dash, dash > 0 ? 1 : 0, 0);
  cairo_stroke(cairo());
  cairo_set_dash(cairo(), nullptr, 0, 0);
}

void Canvas::shadow(const Path& path, const Shadow& shadow) {
  // The mask has a resolution at which the blur always spans this many pixels, so a wide blur is cheap.
  constexpr int reach = 6;
  const double resolution = reach / std::max(shadow.blur, 2.0);
  Point low;
  Point high;
  trace(cairo(), path);
  cairo_path_extents(cairo(), &low.x, &low.y, &high.x, &high.y);
  cairo_new_path(cairo());
  constexpr int margin = reach + 3;
  const int width = static_cast<int>((high.x - low.x) * resolution) + 2 * margin;
  const int height = static_cast<int>((high.y - low.y) * resolution) + 2 * margin;

  const std::shared_ptr<cairo_surface_t> mask(cairo_image_surface_create(CAIRO_FORMAT_A8, width, height),
                                              cairo_surface_destroy);
  const std::shared_ptr<cairo_t> stencil(cairo_create(mask.get()), cairo_destroy);
  cairo_translate(stencil.get(), margin, margin);
  cairo_scale(stencil.get(), resolution, resolution);
  cairo_translate(stencil.get(), -low.x, -low.y);
  trace(stencil.get(), path);
  cairo_fill(stencil.get());
  cairo_surface_flush(mask.get());

  std::uint8_t* values = cairo_image_surface_get_data(mask.get());
  const int stride = cairo_image_surface_get_stride(mask.get());
  for (int pass = 0; pass < 3; ++pass) {
    for (int y = 0; y < height; ++y) box_blur(values + y * stride, width, 1);
    for (int x = 0; x < width; ++x) box_blur(values + x, height, stride);
  }
  cairo_surface_mark_dirty(mask.get());

  transformed(low + shadow.offset, 0, 1 / resolution, [&] {
    dip(cairo(), shadow.color);
    cairo_mask_surface(cairo(), mask.get(), -margin, -margin);
  });
}

void Canvas::image(const Image& picture, Rect area, double opacity) {
  if (area.empty()) return;
  clipped(Path::rectangle(area), [&] {
    cairo_translate(cairo(), area.x, area.y);
    cairo_scale(cairo(), area.w / picture.width(), area.h / picture.height());
    cairo_set_source_surface(cairo(), picture.surface(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo()), CAIRO_EXTEND_PAD);
    cairo_paint_with_alpha(cairo(), opacity);
  });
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
  const TextLayout layout(text, style, box.size());
  const Point corner{box.x, box.y + (box.h - layout.size().h) * static_cast<int>(style.vertical) / 2};
  if (!text.empty()) {
    Point letter{0, layout.letter_size()};
    cairo_user_to_device_distance(cairo(), &letter.x, &letter.y);
    written_.push_back({text.plain(), in_pixels(cairo(), layout.extent().moved(corner)), layout.misfit(),
                        letter.length(), style.font == Font::body && layout.line_count() > 1});
  }
  if (high_contrast_) strengthen_spans(layout);

  cairo_new_path(cairo());
  if (const Color outline = high_contrast_ ? opposite(style.color) : style.outline; outline.a > 0) {
    cairo_move_to(cairo(), corner.x, corner.y);
    pango_cairo_layout_path(cairo(), layout.pango());
    dip(cairo(), outline);
    cairo_set_line_width(cairo(), 1.5 + style.size / 9);
    cairo_stroke(cairo());
  }
  cairo_move_to(cairo(), corner.x, corner.y);
  dip(cairo(), high_contrast_ ? strengthened(style.color, text_contrast) : style.color);
  pango_cairo_show_layout(cairo(), layout.pango());
}

void Canvas::symbol(Symbol symbol, Point centre, double size, const Brush& brush, Color outline) {
  if (symbol == Symbol::none) return;
  cairo_new_path(cairo());
  if (symbol <= Symbol::cards) {
    transformed(centre, 0, size, [&] { trace_own_symbol(cairo(), symbol); });
  } else {
    std::array<char, 8> glyph{};
    g_unichar_to_utf8(static_cast<gunichar>(symbol), glyph.data());
    const TextLayout layout(glyph.data(), {.font = Font::symbols, .size = size});
    PangoRectangle ink;
    pango_layout_get_extents(layout.pango(), &ink, nullptr);
    cairo_move_to(cairo(), centre.x - pango_units_to_double(ink.x + ink.width / 2),
                  centre.y - pango_units_to_double(ink.y + ink.height / 2));
    pango_cairo_layout_path(cairo(), layout.pango());
  }
  if (high_contrast_) outline = opposite(brush.colors.front()).alpha(brush.colors.front().a);
  dip(cairo(), outline);
  cairo_set_line_width(cairo(), 1.5 + size / 12);
  cairo_stroke_preserve(cairo());
  dip(cairo(), brush);
  cairo_fill(cairo());
}

void Canvas::clipped(const Path& path, const std::function<void()>& draw) {
  cairo_save(cairo());
  trace(cairo(), path);
  cairo_clip(cairo());
  draw();
  cairo_restore(cairo());
}

void Canvas::transformed(Point origin, double degrees, double scale, const std::function<void()>& draw) {
  cairo_save(cairo());
  cairo_translate(cairo(), origin.x, origin.y);
  cairo_rotate(cairo(), degrees * std::numbers::pi / 180);
  cairo_scale(cairo(), scale, scale);
  draw();
  cairo_restore(cairo());
}

}  // namespace mythtrail::paint
