#include "game/rules/geo/arrival.h"

#include <algorithm>

namespace mythtrail::geo {
namespace {

constexpr int fixes_to_arrive = 2;
constexpr int fixes_to_leave = 5;
constexpr double radii_of_jitter = 3;

}  // namespace

double reach(double radius, const Fix& fix) {
  return radius + std::clamp(fix.error_metres, 0.0, radius);
}

Presence observe(Presence before, Point place, double radius, const Fix& fix) {
  const double metres = metres_between(fix.at, place);
  if (fix.source == Source::hand) return {.here = metres <= radius};

  const bool says_here = metres <= (before.here ? radii_of_jitter * radius : reach(radius, fix));
  if (says_here == before.here || before.against + 1 >= (before.here ? fixes_to_leave : fixes_to_arrive)) {
    return {.here = says_here};
  }
  return {.here = before.here, .against = before.against + 1};
}

}  // namespace mythtrail::geo
