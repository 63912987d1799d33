// Places on the Earth (WGS 84), and the ways between them.
#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace mythtrail::geo {

// In degrees north and east.
struct Point {
  double lat = 0;
  double lon = 0;

  bool operator==(const Point&) const = default;
};

// In metres from some origin.
struct Offset {
  double east = 0;
  double north = 0;

  bool operator==(const Offset&) const = default;
};

// Whether such a place exists. The functions below need points that do.
[[nodiscard]] bool on_earth(Point point);

[[nodiscard]] double metres_between(Point from, Point to);

// The way to set off, in degrees clockwise from north: at least 0 and under 360.
[[nodiscard]] double bearing(Point from, Point to);

// A flat map around `origin` that keeps every distance and direction from it. Each undoes the other.
[[nodiscard]] Point moved(Point origin, Offset offset);
[[nodiscard]] Offset offset_from(Point origin, Point point);

// Reads latitude and longitude as people copy them: `47.0736, 15.4377`, `47,0736; 15,4377`,
// `47°04'25"N 15°26'16"E` or `N 47° 04.416 E 015° 26.262`. Compass letters may put the longitude first.
Result<Point> parse_point(std::string_view typed);

// Reads metres east and north, such as `120, -40`.
Result<Offset> parse_offset(std::string_view typed);

// As in "47.073600,15.437700", which parse_point reads back to within a hand's breadth.
[[nodiscard]] std::string spell(Point point);

}  // namespace mythtrail::geo
