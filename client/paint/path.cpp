#include "client/paint/path.h"

namespace mythtrail::paint {

Path Path::rectangle(Rect area) {
  return polygon({area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1)});
}

Path Path::rounded(Rect area, double radius) {
  // With its handles this far from the corner, a cubic curve is a quarter circle.
  constexpr double handle = 0.4477;
  const std::array corners{area.at(1, 0), area.at(1, 1), area.at(0, 1), area.at(0, 0)};
  Path path;
  path.move_to({area.x + radius, area.y});
  Point along{radius, 0};
  for (const Point corner : corners) {
    const Point next{-along.y, along.x};
    path.line_to(corner - along).curve_to(corner - along * handle, corner + next * handle, corner + next);
    along = next;
  }
  return path.close();
}

Path Path::circle(Point centre, double radius) {
  return rounded(Rect::around(centre, 2 * radius), radius);
}

Path Path::line(Point from, Point to) {
  return Path().move_to(from).line_to(to);
}

Path Path::polygon(const std::vector<Point>& corners) {
  Path path;
  for (const Point corner : corners)
    path.steps_.push_back({path.steps_.empty() ? Verb::move : Verb::line, {corner}});
  return path.close();
}

Path Path::star(Point centre, int tips, double outer_radius, double inner_radius) {
  std::vector<Point> corners(2 * tips);
  for (int i = 0; i < 2 * tips; ++i) {
    corners[i] = centre + towards(180.0 * i / tips, i % 2 == 0 ? outer_radius : inner_radius);
  }
  return polygon(corners);
}

Path Path::heart(Rect area) {
  return Path()
      .move_to(area.at(0.5, 1))
      .curve_to(area.at(0.25, 0.8), area.at(0, 0.6), area.at(0, 0.33))
      .curve_to(area.at(0, 0), area.at(0.38, -0.04), area.at(0.5, 0.2))
      .curve_to(area.at(0.62, -0.04), area.at(1, 0), area.at(1, 0.33))
      .curve_to(area.at(1, 0.6), area.at(0.75, 0.8), area.at(0.5, 1))
      .close();
}

Path Path::shield(Rect area) {
  return Path()
      .move_to(area.at(0.5, 0))
      .curve_to(area.at(0.65, 0.1), area.at(0.8, 0.13), area.at(0.95, 0.13))
      .curve_to(area.at(0.98, 0.6), area.at(0.8, 0.85), area.at(0.5, 1))
      .curve_to(area.at(0.2, 0.85), area.at(0.02, 0.6), area.at(0.05, 0.13))
      .curve_to(area.at(0.2, 0.13), area.at(0.35, 0.1), area.at(0.5, 0))
      .close();
}

Path& Path::move_to(Point to) {
  steps_.push_back({Verb::move, {to}});
  return *this;
}

Path& Path::line_to(Point to) {
  steps_.push_back({Verb::line, {to}});
  return *this;
}

Path& Path::curve_to(Point first_handle, Point second_handle, Point to) {
  steps_.push_back({Verb::curve, {first_handle, second_handle, to}});
  return *this;
}

Path& Path::close() {
  steps_.push_back({Verb::close, {}});
  return *this;
}

Path& Path::add(const Path& more) {
  steps_.insert(steps_.end(), more.steps_.begin(), more.steps_.end());
  return *this;
}

Rect Path::bounds() const {
  if (steps_.empty()) return {};
  Point low = steps_.front().end();
  Point high = low;
  for (const Step& step : steps_) {
    if (step.verb == Verb::close) continue;
    const Point at = step.end();
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

// Counts the sides that cross the ray from `point` to the right.
bool Path::encloses(Point point) const {
  bool inside = false;
  Point start;
  Point from;
  for (const Step& step : steps_) {
    const Point to = step.verb == Verb::close ? start : step.end();
    if (step.verb == Verb::move) {
      start = to;
    } else if ((from.y > point.y) != (to.y > point.y)) {
      inside ^= mix(from, to, (point.y - from.y) / (to.y - from.y)).x > point.x;
    }
    from = to;
  }
  return inside;
}

}  // namespace mythtrail::paint
