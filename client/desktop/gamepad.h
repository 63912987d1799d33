// A gamepad presses the keyboard's keys, so whatever works by keyboard works by gamepad.
#pragma once

#include <SFML/Window/Event.hpp>

#include <map>
#include <optional>
#include <utility>

#include "client/ui/input.h"

namespace mythtrail::desktop {

class Gamepads {
 public:
  // A stick gives one key each time it is pushed far, and must come most of the way back before the next.
  std::optional<ui::Key> key_for(const sf::Event& event);

 private:
  std::map<std::pair<unsigned, sf::Joystick::Axis>, int> leaning_;  // By pad and axis: -1, 0 or 1.
};

}  // namespace mythtrail::desktop
