#pragma once

#include <cairo.h>

#include "client/paint/backend.h"

namespace mythtrail::paint::backend {

class CairoSurface final : public Surface {
 public:
  // It takes a reference to `target`.
  explicit CairoSurface(cairo_surface_t* target);

  void save() override;
  void restore() override;
  void clip(const Path& path) override;
  void transform(Point origin, double degrees, double scale) override;
  [[nodiscard]] Point place_in_pixels(Point place) const override;
  [[nodiscard]] Point vector_in_pixels(Point vector) const override;

  void fill(const Path& path, const Brush& brush, FillRule rule) override;
  void stroke(const Path& path, const Brush& brush, const Pen& pen) override;
  void shadow(const Path& path, const Shadow& shadow) override;
  void image(const Image& picture, Rect area, double opacity) override;

  void fill_text(const ShapedText& text, Point corner, Color color) override;
  void fill_line(const ShapedText& text, const TextLine& line, Point corner, Color color) override;
  void stroke_text(const ShapedText& text, Point corner, Edge edge) override;
  void letters(const ShapedText& text, Point anchor, Point at, double bend, const Brush& brush,
               Edge edge) override;

  [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }

 private:
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

}  // namespace mythtrail::paint::backend
