// What a fight is played on, and with.
#pragma once

#include "client/paint/canvas.h"

namespace mythtrail::paint {

// An old map in a wooden frame, with a dashed border between the two sides.
void fight_board(Canvas& canvas, Rect area);

// Each of these four goes with a token that fills `area`. The steel rim of a monster with taunt lies behind
// it. The green bubbles of a poisoned one and the golden glass of a shield lie above it.
void guard_rim(Canvas& canvas, Rect area);
void fumes(Canvas& canvas, Rect area);
void shield_glass(Canvas& canvas, Rect area);
void free_slot(Canvas& canvas, Rect area);

// A white halo around `outline`, to be tinted and laid behind a piece. It fades within `reach` points.
void halo(Canvas& canvas, const Path& outline, double reach);

// A white wheel of rays that fade outwards, to be tinted.
void sunburst(Canvas& canvas, Rect area);

// An arrow's head that points up.
void arrow_head(Canvas& canvas, Rect area, Color color);

}  // namespace mythtrail::paint
