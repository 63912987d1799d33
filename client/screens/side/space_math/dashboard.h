// What stands around the field, and over it when a level has ended.
#pragma once

#include "client/screens/common/page.h"
#include "client/screens/side/space_math/flight.h"

namespace mythtrail::screens::space {

inline constexpr int hurry_seconds = 10;

// "12 × 4"
[[nodiscard]] std::string spelled(const space_math::Sum& sum);

// The sum, and the digits that are carried: beside it or, on a phone that lies sideways, below it.
void draw_sum(ui::Frame& frame, Rect area, const Flight& flight);

// Level, score, time and charge, in a row, a column or, on a phone that lies sideways, two by two. `goal` may
// be null.
void draw_gauges(ui::Frame& frame, Rect area, const Flight& flight, const Goal* goal);

// The first levels do, and the first with white boxes.
[[nodiscard]] bool gives_advice(const Flight& flight);
// What to do next, while such a level lasts. Otherwise empty.
[[nodiscard]] std::string advice_for(const Flight& flight, bool has_keys);

// How the level ended, as of `since`.
void draw_outcome(ui::Frame& frame, const Flight& flight, const Goal* goal, ui::Seconds since,
                  const ui::Buttons& actions);

}  // namespace mythtrail::screens::space
