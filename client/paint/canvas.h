// Drawing with Cairo. It needs no window, and any thread may paint an image of its own.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/paint/image.h"
#include "client/paint/path.h"
#include "client/paint/symbol.h"
#include "client/paint/text.h"
#include "client/paint/theme.h"

struct _cairo;

namespace mythtrail::paint {

// A colour, or a gradient through evenly spaced colours.
struct Brush {
  Brush(Color color) : colors{color} {}
  static Brush linear(Point from, Point to, std::vector<Color> colors);
  static Brush vertical(Rect area, std::vector<Color> colors);
  static Brush radial(Point centre, double radius, std::vector<Color> colors);

  std::vector<Color> colors;
  Point from;
  Point to;
  double radius = 0;  // Above 0 for a radial gradient around `from`.
};

// A soft shadow or, in a bright colour with no offset, a glow. It reaches about `blur` beyond its shape.
struct Shadow {
  Color color = theme::black.alpha(0.5);
  double blur = 8;
  Point offset{0, 3};
};

// A text as it came out.
struct Written {
  std::string text;
  Rect area;
  Misfit misfit = Misfit::none;
  double letter_size = 0;  // After shrinking, in the unit of `area`.
  bool is_body = false;    // Running text, and not a label: several lines in the body font.
};

class Canvas {
 public:
  // Draws on `target`, with `scale` pixels to the point.
  explicit Canvas(const Image& target, double scale = 1);
  // Draws on any surface of Cairo's, such as a PDF.
  explicit Canvas(_cairo_surface* target, double scale = 1);

  // From now on, text has a strong colour and an edge in the opposite one, so that it stands out on anything.
  // The pieces of shapes.h turn plain.
  void set_high_contrast(bool on) { high_contrast_ = on; }
  [[nodiscard]] bool high_contrast() const { return high_contrast_; }

  void fill(const Path& path, const Brush& brush);
  // Joins and ends are round. A `dash` above 0 is the length of the dashes and of the gaps.
  void stroke(const Path& path, const Brush& brush, double width, double dash = 0);
  void shadow(const Path& path, const Shadow& shadow = {});

  // Stretches `picture` over `area`.
  void image(const Image& picture, Rect area, double opacity = 1);
  // Fills `area` with as much of `picture` as its shape allows. `focus` picks the part, as in Rect::at.
  void cover(const Image& picture, Rect area, Point focus = {0.5, 0.5});

  void text(const Text& text, Rect box, const TextStyle& style);
  void symbol(Symbol symbol, Point centre, double size, const Brush& brush, Color outline = theme::none);

  // Each of these holds only while `draw` runs.
  void clipped(const Path& path, const std::function<void()>& draw);
  // Moves the origin to `origin`, then turns clockwise and scales around it.
  void transformed(Point origin, double degrees, double scale, const std::function<void()>& draw);

  // Every text so far, with its area in pixels.
  [[nodiscard]] const std::vector<Written>& written() const { return written_; }

  // For what this class does not offer.
  [[nodiscard]] _cairo* cairo() const { return cairo_.get(); }

 private:
  std::shared_ptr<_cairo> cairo_;
  std::vector<Written> written_;
  bool high_contrast_ = false;
};

}  // namespace mythtrail::paint
