// The game's figures and scenery. Each figure fills a square.
#pragma once

#include <optional>

#include "client/screens/common/look.h"
#include "game/side/space_math/level.h"

namespace mythtrail::screens::space {

inline constexpr paint::Color laser_color = paint::Color::rgb(0x7FE3FF);

// Which digit of the answer a colour and its shape stand for. Without one, things are white.
using Marking = std::optional<int>;
[[nodiscard]] paint::Color color_of(Marking marking);

void draw_astronaut(ui::Frame& frame, Rect area, space_math::Direction facing, const ui::Pose& pose = {});
// `kind` is any number, and picks its colour and eyes.
void draw_alien(ui::Frame& frame, Rect area, int kind, const ui::Pose& pose = {});
[[nodiscard]] paint::Color alien_color(int kind);
void draw_box(ui::Frame& frame, Rect area, Marking marking, const ui::Pose& pose = {});
void draw_rock(ui::Frame& frame, Rect area);
// In the shape of its marking.
void draw_digit(ui::Frame& frame, Rect area, char digit, Marking marking, const ui::Pose& pose = {});
// The outline of one that is still to be found.
void draw_slot(ui::Frame& frame, Rect area, Marking marking);
void draw_portal(ui::Frame& frame, Rect area, const ui::Pose& pose = {});
void draw_spark(ui::Frame& frame, Rect area, const ui::Pose& pose);

// Each `world`, from 0, has colours of its own.
void draw_sky(ui::Frame& frame, int world);
// Cells of side `cell`, and the landing pad at the bottom left.
void draw_ground(ui::Frame& frame, Rect area, double cell, int world);

}  // namespace mythtrail::screens::space
