// The small painted things on the map.
#pragma once

#include <string>
#include <vector>

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// Of pins and all else that stands on the map: 1 on a tablet, and less on a phone.
double marker_scale(const ui::Frame& frame);
// The outline of a pin whose tip stands on `place`, with `label` above it. Returns its head, for a medallion.
Rect draw_pin(ui::Frame& frame, Point place, paint::Color color, const std::string& label);
// How near is near enough.
void draw_reach(ui::Frame& frame, Point centre, double radius, paint::Color color, double opacity = 1);
void draw_dotted_way(ui::Frame& frame, Point from, Point to);

struct RimMark {
  double bearing;
  Symbol symbol;
  paint::Color color;
};
// `up` is the bearing that points up on the map.
void draw_compass(ui::Frame& frame, Rect area, double up, const std::vector<RimMark>& marks);
// `area` is as wide as `label` says.
void draw_scale(ui::Frame& frame, Rect area, const std::string& label);
void draw_way_arrow(ui::Frame& frame, Rect area, double degrees);
// Shut at 0, and wide open at 1.
void draw_eye(ui::Frame& frame, Rect area, double openness);

}  // namespace mythtrail::screens
