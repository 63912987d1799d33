#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "client/paint/geometry.h"

namespace mythtrail::paint {

// An outline to fill, stroke, clip to or cast a shadow with.
class Path {
 public:
  static Path rectangle(Rect area);
  static Path rounded(Rect area, double radius);
  static Path pill(Rect area) { return rounded(area, std::min(area.w, area.h) / 2); }
  static Path circle(Point centre, double radius);
  static Path line(Point from, Point to);
  static Path polygon(const std::vector<Point>& corners);
  // The first tip points up. With equal radii it is a regular polygon of twice as many corners.
  static Path star(Point centre, int tips, double outer_radius, double inner_radius);
  static Path heart(Rect area);
  static Path shield(Rect area);

  Path& move_to(Point to);
  Path& line_to(Point to);
  Path& curve_to(Point first_handle, Point second_handle, Point to);
  Path& close();
  Path& add(const Path& more);
  // Keeps its memory, for the next outline.
  void clear() { steps_.clear(); }

  // These two are for closed polygons. They take a curve for the straight line between its ends.
  [[nodiscard]] Rect bounds() const;
  // By the even-odd rule.
  [[nodiscard]] bool encloses(Point point) const;

  enum class Verb : std::uint8_t { move, line, curve, close };
  struct Step {
    Verb verb;
    std::array<Point, 3> points;

    // Not for `close`, which has no points.
    [[nodiscard]] Point end() const { return points[verb == Verb::curve ? 2 : 0]; }
  };
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  std::vector<Step> steps_;
};

}  // namespace mythtrail::paint
