// The pieces that give every screen the same look: each has a gradient, a dark outline and a soft shadow.
#pragma once

#include <cstdint>
#include <string_view>

#include "client/paint/canvas.h"

namespace mythtrail::paint {

enum class Panel : std::uint8_t {
  navy,       // Gold-edged and dark, for light text.
  parchment,  // In a wooden frame about 12 points wide, for ink.
  paper,      // A light slip that lies on parchment: a row, a message.
  well,       // A hollow in a navy panel.
};

void panel(Canvas& canvas, Rect area, Panel kind);

// What panels, gems and buttons are in high contrast: one colour, with an edge that shows on black and on
// white.
void plain_piece(Canvas& canvas, const Path& outline, Color color, double edge = 2);

// Any outline as a glossy, raised piece of `color`. `area` is what the outline spans.
void gem(Canvas& canvas, const Path& outline, Rect area, Color color);

enum class Badge : std::uint8_t { disc, burst, heart, hexagon, shield, pill };

// A gem with a number or a short word on it.
void badge(Canvas& canvas, Rect area, Badge shape, Color color, const Text& label = {});

void coin(Canvas& canvas, Rect area);

// A ribbon with folded ends, for a title.
void ribbon(Canvas& canvas, Rect area, Color color, const Text& title);

// A round picture in a gold ring. `inside` paints the picture, and is clipped to the ring.
void medallion(Canvas& canvas, Rect area, const std::function<void()>& inside);

// `text` as a QR code on white, with its quiet zone.
void qr_code(Canvas& canvas, Rect area, std::string_view text);

}  // namespace mythtrail::paint
