#include "game/rules/geo/point.h"

#include <GeographicLib/Geodesic.hpp>

#include <cmath>

namespace mythtrail::geo {
namespace {

struct Way {
  double metres = 0;
  double azimuth = 0;
};

Way way_between(Point from, Point to) {
  Way way;
  double azimuth_on_arrival = 0;
  GeographicLib::Geodesic::WGS84().Inverse(from.lat, from.lon, to.lat, to.lon, way.metres, way.azimuth,
                                           azimuth_on_arrival);
  return way;
}

}  // namespace

bool on_earth(Point point) {
  return std::abs(point.lat) <= 90 && std::abs(point.lon) <= 180;
}

double metres_between(Point from, Point to) {
  return way_between(from, to).metres;
}

double bearing(Point from, Point to) {
  return std::fmod(way_between(from, to).azimuth + 360, 360);
}

Point moved(Point origin, Offset offset) {
  Point point;
  GeographicLib::Geodesic::WGS84().Direct(origin.lat, origin.lon,
                                          GeographicLib::Math::atan2d(offset.east, offset.north),
                                          std::hypot(offset.east, offset.north), point.lat, point.lon);
  return point;
}

Offset offset_from(Point origin, Point point) {
  const Way way = way_between(origin, point);
  return {way.metres * GeographicLib::Math::sind(way.azimuth),
          way.metres * GeographicLib::Math::cosd(way.azimuth)};
}

std::string spell(Point point) {
  return fmt::format("{:.6f},{:.6f}", point.lat, point.lon);
}

}  // namespace mythtrail::geo
