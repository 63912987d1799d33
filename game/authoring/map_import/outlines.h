// The plane geometry of an import.
#pragma once

#include "game/rules/map/feature.h"

namespace mythtrail::map {

enum class Direction : std::uint8_t { kept, any };

// Chains the lines that meet end to end.
std::vector<Line> joined(std::vector<Line> lines, Direction direction);

// Rings from the pieces of an outline: each loose end goes on to the nearest other.
std::vector<Line> closed_across_gaps(std::vector<Line> pieces);

// The stretches of `line` within `box`.
std::vector<Line> clipped_line(const Line& line, const Box& box);
// What `ring` encloses within `box`. Empty if that is nothing.
Line clipped_ring(Line ring, const Box& box);

// In square units, and above 0 if the ring runs clockwise.
double signed_area(const Line& ring);

// A roomy spot inside the area, for its name.
Spot inner_spot(const std::vector<Line>& rings);

// The rings of the sea within `box`. Coastlines have the water on their right, and may end anywhere.
std::vector<Line> sea_of(std::vector<Line> coastlines, const Box& box);

}  // namespace mythtrail::map
