// How an outline is filled and stroked.
#pragma once

#include <cstdint>
#include <vector>

#include "client/paint/geometry.h"
#include "client/paint/theme.h"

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

// With even_odd, an outline inside another is a hole, whichever way it runs.
enum class FillRule : std::uint8_t { nonzero, even_odd };

// Its joins are round.
struct Pen {
  double width = 1;
  std::vector<double>
      dashes;  // The lengths of dashes and gaps in turn, over and over. None for a solid line.
  bool round_ends = true;
};

// A stroke along the outlines of letters, whose inner half they cover.
struct Edge {
  Color color;
  double width = 0;
};

}  // namespace mythtrail::paint
