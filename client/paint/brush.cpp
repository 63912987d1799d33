#include "client/paint/brush.h"

#include <utility>

namespace mythtrail::paint {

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

}  // namespace mythtrail::paint
