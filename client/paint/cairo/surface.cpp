#include "client/paint/cairo/surface.h"

#include <pango/pangocairo.h>

#include <utility>

#include "client/paint/cairo/bitmap.h"
#include "client/paint/cairo/shaped_text.h"

namespace mythtrail::paint::backend {
namespace {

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

void take_pen(cairo_t* cairo, const Pen& pen) {
  cairo_set_line_width(cairo, pen.width);
  cairo_set_line_cap(cairo, pen.round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_dash(cairo, pen.dashes.data(), static_cast<int>(pen.dashes.size()), 0);
}

// Calls `draw` with the text's layout, whose origin is then at `place` and whose letters have their size.
void with_layout(cairo_t* cairo, const ShapedText& text, Point place, const auto& draw) {
  const double factor = scale_of(text).factor();
  cairo_save(cairo);
  cairo_translate(cairo, place.x, place.y);
  cairo_scale(cairo, factor, factor);
  cairo_new_path(cairo);
  cairo_move_to(cairo, 0, 0);
  draw(cairo, pango_of(text));
  cairo_restore(cairo);
}

void trace_letters(cairo_t* cairo, const ShapedText& text, Point corner) {
  with_layout(cairo, text, corner, pango_cairo_layout_path);
}

// Keeps the traced path.
void stroke_edge(cairo_t* cairo, Edge edge, cairo_antialias_t smoothing) {
  cairo_save(cairo);
  cairo_set_antialias(cairo, smoothing);
  dip(cairo, edge.color);
  take_pen(cairo, {edge.width});
  cairo_stroke_preserve(cairo);
  cairo_restore(cairo);
}

// Bends the traced path around `centre`.
void bend_path(cairo_t* cairo, Point centre, double bend) {
  const std::shared_ptr<cairo_path_t> path(cairo_copy_path(cairo), cairo_path_destroy);
  for (int step = 0; step < path->num_data; step += path->data[step].header.length) {
    for (int i = 1; i < path->data[step].header.length; ++i) {
      auto& point = path->data[step + i].point;
      const Point moved = centre + bent(Point{point.x, point.y} - centre, bend);
      point = {moved.x, moved.y};
    }
  }
  cairo_new_path(cairo);
  cairo_append_path(cairo, path.get());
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

// Cairo scales a picture several times as fast as a mask.
std::shared_ptr<cairo_surface_t> tinted(cairo_surface_t* mask, Color color) {
  std::shared_ptr<cairo_surface_t> picture(
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(mask),
                                 cairo_image_surface_get_height(mask)),
      cairo_surface_destroy);
  const std::shared_ptr<cairo_t> painter(cairo_create(picture.get()), cairo_destroy);
  dip(painter.get(), color);
  cairo_mask_surface(painter.get(), mask, 0, 0);
  return picture;
}

}  // namespace

std::unique_ptr<Surface> make_surface(const Image& target) {
  return std::make_unique<CairoSurface>(cairo_surface_of(target));
}

CairoSurface::CairoSurface(cairo_surface_t* target) : cairo_(cairo_create(target), cairo_destroy) {
  cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
}

void CairoSurface::save() {
  cairo_save(cairo());
}

void CairoSurface::restore() {
  cairo_restore(cairo());
}

void CairoSurface::clip(const Path& path) {
  trace(cairo(), path);
  cairo_clip(cairo());
}

void CairoSurface::transform(Point origin, double degrees, double scale) {
  cairo_translate(cairo(), origin.x, origin.y);
  cairo_rotate(cairo(), degrees * std::numbers::pi / 180);
  cairo_scale(cairo(), scale, scale);
}

Point CairoSurface::place_in_pixels(Point place) const {
  cairo_user_to_device(cairo(), &place.x, &place.y);
  return place;
}

Point CairoSurface::vector_in_pixels(Point vector) const {
  cairo_user_to_device_distance(cairo(), &vector.x, &vector.y);
  return vector;
}

void CairoSurface::fill(const Path& path, const Brush& brush, FillRule rule) {
  trace(cairo(), path);
  dip(cairo(), brush);
  if (rule == FillRule::even_odd) cairo_set_fill_rule(cairo(), CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill(cairo());
  cairo_set_fill_rule(cairo(), CAIRO_FILL_RULE_WINDING);
}

void CairoSurface::stroke(const Path& path, const Brush& brush, const Pen& pen) {
  trace(cairo(), path);
  dip(cairo(), brush);
  take_pen(cairo(), pen);
  cairo_stroke(cairo());
}

void CairoSurface::shadow(const Path& path, const Shadow& shadow) {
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

  save();
  transform(low + shadow.offset, 0, 1 / resolution);
  cairo_set_source_surface(cairo(), tinted(mask.get(), shadow.color).get(), -margin, -margin);
  cairo_pattern_set_filter(cairo_get_source(cairo()), CAIRO_FILTER_BILINEAR);
  cairo_paint(cairo());
  restore();
}

void CairoSurface::image(const Image& picture, Rect area, double opacity) {
  save();
  clip(Path::rectangle(area));
  cairo_translate(cairo(), area.x, area.y);
  cairo_scale(cairo(), area.w / picture.width(), area.h / picture.height());
  cairo_set_source_surface(cairo(), cairo_surface_of(picture), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo()), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha(cairo(), opacity);
  restore();
}

void CairoSurface::fill_text(const ShapedText& text, Point corner, Color color) {
  dip(cairo(), color);
  with_layout(cairo(), text, corner, pango_cairo_show_layout);
}

void CairoSurface::fill_line(const ShapedText& text, const TextLine& line, Point corner, Color color) {
  dip(cairo(), color);
  with_layout(cairo(), text, corner + Point{0, line.ascent}, [&](cairo_t* target, PangoLayout* layout) {
    pango_cairo_show_layout_line(target, pango_layout_get_line_readonly(layout, line.index));
  });
}

void CairoSurface::stroke_text(const ShapedText& text, Point corner, Edge edge) {
  trace_letters(cairo(), text, corner);
  stroke_edge(cairo(), edge, CAIRO_ANTIALIAS_DEFAULT);
}

void CairoSurface::letters(const ShapedText& text, Point anchor, Point at, double bend, const Brush& brush,
                           Edge edge) {
  trace_letters(cairo(), text, at - anchor);
  if (bend != 0) bend_path(cairo(), at, bend);
  // The edges of names are the largest part of painting a map, and 16 samples to a pixel are enough for them.
  stroke_edge(cairo(), edge, CAIRO_ANTIALIAS_FAST);
  dip(cairo(), brush);
  cairo_fill(cairo());
}

}  // namespace mythtrail::paint::backend
