#pragma once

#include "client/desktop/controls.h"
#include "client/script/input_route.h"

namespace mythtrail::desktop {

// Sends a script's input as the SFML events that a mouse, a keyboard and a gamepad would cause. SFML has none
// for fingers on X11, so those go straight to the stage.
class EventInput final : public script::InputRoute {
 public:
  EventInput(Controls& controls, ui::Stage& stage) : controls_(controls), stage_(stage) {}

  void send(const ui::Input& input) override;
  void press_pad(std::size_t control) override;

 private:
  void emit(const ui::Press& press);
  void emit(const ui::Move& move);
  void emit(const ui::Release& release);
  void emit(ui::Cancel cancel);
  void emit(const ui::Wheel& wheel);
  void emit(ui::Key key);
  void emit(const ui::Typed& typed);
  void emit_button(sf::Event::EventType type, paint::Point at);
  [[nodiscard]] int pixels(double points) const;

  Controls& controls_;
  ui::Stage& stage_;
};

}  // namespace mythtrail::desktop
