// What a fight is played on, and with.
#pragma once

#include "client/paint/canvas.h"

namespace mythtrail::paint {

// An old map in a wooden frame, with a dashed border between the two sides.
void fight_board(Canvas& canvas, Rect area);

// A white halo around `outline`, to be tinted and laid behind a piece. It reaches 20 points beyond.
void halo(Canvas& canvas, const Path& outline);

// A white wheel of rays that fade outwards, to be tinted.
void sunburst(Canvas& canvas, Rect area);

// An arrow's head that points up.
void arrow_head(Canvas& canvas, Rect area, Color color);

}  // namespace mythtrail::paint
