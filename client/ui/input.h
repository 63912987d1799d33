// What the player does, as the window reports it.
#pragma once

#include <cstdint>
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
};

struct Press {
  paint::Point at;
};
struct Move {
  paint::Point at;
};
struct Release {
  paint::Point at;
};
struct Wheel {
  paint::Point at;
  double notches = 0;  // Above 0 is away from the player.
};
struct Typed {
  std::string text;
};  // Or pasted.

using Input = std::variant<Press, Move, Release, Wheel, Key, Typed>;

}  // namespace mythtrail::ui
