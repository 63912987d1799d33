// What stands around the field, and over it when a level has ended.
#pragma once

#include "client/screens/common/look.h"
#include "client/screens/side/space_math/flight.h"

namespace mythtrail::screens::space {

inline constexpr int hurry_seconds = 10;

// "12 × 4"
[[nodiscard]] std::string spelled(const space_math::Sum& sum);

// The sum, and the digits that are carried.
void draw_sum(ui::Frame& frame, Rect area, const Flight& flight);

// Level, score, time and charge, in a column or a row. `goal` may be null.
void draw_gauges(ui::Frame& frame, Rect area, const Flight& flight, const Goal* goal);

// What to do next, in the first levels and in the first with white boxes. Otherwise empty.
[[nodiscard]] std::string advice_for(const Flight& flight);

// How the level ended, as of `since`. Returns the room for buttons.
Rect draw_outcome(ui::Frame& frame, const Flight& flight, const Goal* goal, ui::Seconds since);

}  // namespace mythtrail::screens::space
