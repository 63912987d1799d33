// SFML's events as the stage's input. It needs no display.
#pragma once

#include <SFML/Window/Event.hpp>

#include "client/desktop/gamepad.h"
#include "client/ui/stage.h"

namespace mythtrail::desktop {

class Controls {
 public:
  explicit Controls(ui::Stage& stage) : stage_(stage) {}

  // Passes over any event that is not from a mouse, a keyboard or a gamepad. Losing the focus cancels a drag.
  void handle(const sf::Event& event);
  // Keeps Stage::held true. Only for real events: a script presses keys, and never lets go of them.
  void follow_keys(const sf::Event& event);

 private:
  ui::Stage& stage_;
  Gamepads gamepads_;
};

// The event that the system sends when the player presses `key`.
sf::Event key_event(ui::Key key);

}  // namespace mythtrail::desktop
