// The analyser's picture: the depth of a game against its sync time.
#pragma once

#include <string>

#include "client/paint/canvas.h"
#include "game/side/geogame/sweep.h"

namespace mythtrail::paint {

[[nodiscard]] constexpr Color seat_color(geogame::Seat seat) {
  return seat == geogame::Seat::x ? theme::blue : theme::red;
}

// In ink, for parchment or paper, on at least 340 by 200 points. `rows` is not empty, and `chosen` is marked.
void sweep_plot(Canvas& canvas, Rect area, std::span<const geogame::SweepRow> rows,
                std::optional<geogame::Millis> chosen);

// The same as a picture of its own, under `title`.
[[nodiscard]] Image sweep_picture(std::span<const geogame::SweepRow> rows, const std::string& title);

}  // namespace mythtrail::paint
