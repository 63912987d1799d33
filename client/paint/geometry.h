// Places and sizes on a screen or page, in points. The y axis points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mythtrail::paint {

struct Point {
  double x = 0;
  double y = 0;

  [[nodiscard]] double length() const { return std::hypot(x, y); }
  // The bearing of this vector, in degrees clockwise from up.
  [[nodiscard]] double bearing() const { return std::atan2(x, -y) * 180 / std::numbers::pi; }

  bool operator==(const Point&) const = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

// The vector of `length` that points `degrees` clockwise from up.
inline Point towards(double degrees, double length) {
  const double radians = degrees * std::numbers::pi / 180;
  return {std::sin(radians) * length, -std::cos(radians) * length};
}

// Turned clockwise around the origin.
inline Point turned(Point point, double degrees) {
  return towards(point.bearing() + degrees, point.length());
}

// Where `flat` goes when the x axis is bent into an arc through the origin, which turns by `bend` radians
// clockwise in each point.
inline Point bent(Point flat, double bend) {
  if (std::abs(bend) < 1e-6) return flat;
  const double radius = 1 / bend - flat.y;
  return {radius * std::sin(flat.x * bend), 1 / bend - radius * std::cos(flat.x * bend)};
}

struct Size {
  double w = 0;
  double h = 0;

  bool operator==(const Size&) const = default;
};

struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  static Rect around(Point centre, Size size) {
    return {centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h};
  }
  static Rect around(Point centre, double side) { return around(centre, Size{side, side}); }

  [[nodiscard]] double right() const { return x + w; }
  [[nodiscard]] double bottom() const { return y + h; }
  [[nodiscard]] Size size() const { return {w, h}; }
  [[nodiscard]] bool empty() const { return w <= 0 || h <= 0; }
  // at(0, 0) is the top left corner, and at(1, 1) the bottom right.
  [[nodiscard]] Point at(double across, double down) const { return {x + w * across, y + h * down}; }
  [[nodiscard]] Point centre() const { return at(0.5, 0.5); }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }

  [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  [[nodiscard]] Rect inset(double sides, double ends) const {
    return {x + sides, y + ends, w - 2 * sides, h - 2 * ends};
  }
  [[nodiscard]] Rect inset(double by) const { return inset(by, by); }
  // The middle of this rectangle, no larger than `most`.
  [[nodiscard]] Rect middle(Size most) const {
    return around(centre(), Size{std::min(w, most.w), std::min(h, most.h)});
  }
  // Empty if the two do not meet.
  [[nodiscard]] Rect overlap(Rect other) const {
    const double left = std::max(x, other.x);
    const double top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
  }

  // One of `count` equal columns or rows, with `gap` between them.
  [[nodiscard]] Rect column(int index, int count, double gap = 0) const {
    const double step = (w + gap) / count;
    return {x + index * step, y, step - gap, h};
  }
  [[nodiscard]] Rect row(int index, int count, double gap = 0) const {
    const double step = (h + gap) / count;
    return {x, y + index * step, w, step - gap};
  }

  // Layout is cutting: each of these returns a strip, and takes it and `gap` off this rectangle.
  Rect cut_top(double height, double gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  Rect cut_bottom(double height, double gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  Rect cut_left(double width, double gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  Rect cut_right(double width, double gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  bool operator==(const Rect&) const = default;
};

// From `a` at 0 to `b` at 1.
inline Point mix(Point a, Point b, double share) {
  return a + (b - a) * share;
}

}  // namespace mythtrail::paint
