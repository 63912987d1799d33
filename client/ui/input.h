// What the player does, as the window reports it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/paint/geometry.h"

namespace mythtrail::ui {

enum class Key : std::uint8_t {
  left,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  tab,
  back_tab,
  enter,
  space,
  escape,
  backspace,
  erase,
  select_left,
  select_right,
  select_all,
};

// The step of length 1 that an arrow key points along.
inline std::optional<paint::Point> direction_of(Key key) {
  if (key == Key::left || key == Key::right) return paint::Point{key == Key::left ? -1.0 : 1.0, 0};
  if (key == Key::up || key == Key::down) return paint::Point{0, key == Key::up ? -1.0 : 1.0};
  return std::nullopt;
}

// `finger` tells touches apart, from a press to its release. The mouse is 0.
struct Press {
  paint::Point at;
  int finger = 0;
};
struct Move {
  paint::Point at;
  int finger = 0;
};
struct Release {
  paint::Point at;
  int finger = 0;
};
// The system has taken every touch away, as for a call. No release follows.
struct Cancel {};
struct Wheel {
  paint::Point at;
  double notches = 0;  // Above 0 is away from the player.
};
// Or pasted.
struct Typed {
  std::string text;
};

using Input = std::variant<Press, Move, Release, Cancel, Wheel, Key, Typed>;

}  // namespace mythtrail::ui
