#pragma once

#include <string>
#include <vector>

#include "client/paint/image.h"
#include "game/side/space_math/range.h"

namespace mythtrail::cli {

// The values of a trait, from 0, in bins of equal width.
struct HeatAxis {
  space_math::Trait trait;
  int bin_width = 1;
  int bins = 1;
};

struct HeatMap {
  HeatAxis x;
  HeatAxis y;
  std::vector<std::vector<int>> counts;  // By the bin of y, then of x.
  std::vector<space_math::Traits> marked;
};

// Counts `levels`. The axes also cover `marked`.
[[nodiscard]] HeatMap heat_map_of(const std::vector<space_math::Traits>& levels,
                                  std::vector<space_math::Traits> marked, const space_math::Trait& x,
                                  const space_math::Trait& y);

[[nodiscard]] paint::Image paint_heat_map(const HeatMap& map, const std::string& title);

}  // namespace mythtrail::cli
