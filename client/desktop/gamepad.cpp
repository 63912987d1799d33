#include "client/desktop/gamepad.h"

#include <array>

namespace mythtrail::desktop {

std::optional<ui::Key> Gamepads::key_for(const sf::Event& event) {
  using enum ui::Key;
  using Stick = sf::Joystick;
  // As Linux numbers an Xbox pad's: A, B, X, Y, the left and right shoulder, Back and Start.
  constexpr std::array buttons{enter, escape, space, tab, left, right, escape, escape};
  constexpr float pushed = 60;  // Of 100.
  constexpr float released = 30;

  if (event.type == sf::Event::JoystickButtonPressed && event.joystickButton.button < buttons.size())
    return buttons.at(event.joystickButton.button);
  if (event.type != sf::Event::JoystickMoved) return std::nullopt;

  const auto [pad, axis, position] = event.joystickMove;
  const bool across = axis == Stick::X || axis == Stick::PovX;
  if (!across && axis != Stick::Y && axis != Stick::PovY) return std::nullopt;
  int& leaning = leaning_[{pad, axis}];
  if (position * static_cast<float>(leaning) < released) leaning = 0;
  if (leaning != 0 || (position > -pushed && position < pushed)) return std::nullopt;
  leaning = position < 0 ? -1 : 1;
  if (across) return leaning < 0 ? left : right;
  return leaning < 0 ? up : down;
}

}  // namespace mythtrail::desktop
