// The one thing to do next, as a bar under the map or on a screen of its own.
#pragma once

#include <string>

#include "client/screens/common/look.h"
#include "client/ui/layout.h"

namespace mythtrail::screens {

struct Guidance {
  std::string title;
  std::string line;
  // Paints an arrow, an eye or a picture into a square. `up` is the bearing that points up.
  std::function<void(ui::Frame& frame, Rect area, double up)> sign;
  ui::Buttons choices;   // The main one first.
  std::string distance;  // Only on the way to a station.
  bool arrived = false;
};

// What it needs on a phone, where the choices stand under the words. On a tablet 116 points suit it.
double guide_height(ui::Frame& frame, const Guidance& guidance, double width);
// A tap on the sign calls `enlarge`, if there is one.
void draw_guide(ui::Frame& frame, Rect area, const Guidance& guidance, double up, ui::Action enlarge);

// Fills the screen with what can be taken in at a glance, so that eyes stay on the street. The arrow turns
// with the player's heading. While none is known, north is up.
void draw_heads_up(App& app, ui::Frame& frame, const Guidance& guidance, ui::Action on_back);

}  // namespace mythtrail::screens
