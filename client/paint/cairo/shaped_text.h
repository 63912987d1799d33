#pragma once

#include <pango/pango.h>

#include "client/paint/backend.h"

namespace mythtrail::paint::backend {

// Pango sorts all installed fonts anew for each size that it is asked for, which takes longer than painting a
// card. So every text is laid out at one size, and scaled to its own.
class TextScale {
 public:
  static constexpr double layout_size = 32;

  explicit TextScale(double size);

  [[nodiscard]] double factor() const { return factor_; }
  [[nodiscard]] int units(double points) const;
  [[nodiscard]] double points(int units) const;
  [[nodiscard]] Rect points(PangoRectangle area) const;

 private:
  double factor_;
};

// It lives as long as `text` does. Its lengths are in the units of `scale_of(text)`.
[[nodiscard]] PangoLayout* pango_of(const ShapedText& text);
[[nodiscard]] TextScale scale_of(const ShapedText& text);

}  // namespace mythtrail::paint::backend
