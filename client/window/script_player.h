#pragma once

#include <optional>

#include "client/window/script.h"
#include "client/window/window.h"

namespace mythtrail::window {

// Does what a script says with the events that a mouse, a keyboard and a gamepad would send. It sees only the
// scene, so it can do nothing that a player could not.
class ScriptPlayer {
 public:
  ScriptPlayer(Script script, Window& window, ui::Stage& stage);

  // The time for the stage, which a script may stop and put forward, when the window has been open for
  // `real`.
  ui::Seconds clock(ui::Seconds real);
  // Takes the next step if the scene allows it, and returns whether it did anything. Fails once a step has
  // waited too long.
  Result<bool> advance();

 private:
  enum class Outcome : std::uint8_t { waiting, acted, done };

  Result<Outcome> take(const Step& step);
  Outcome tap(std::string_view id);
  Outcome drag(std::string_view from_id, std::string_view to_id);
  Outcome tap_until(const Step& step);
  Outcome pass(ui::Seconds seconds);
  void press_pad(std::size_t control);
  [[nodiscard]] bool at_rest() const;
  void type(const std::string& text);
  std::optional<paint::Point> reach(std::string_view id);
  void send(sf::Event::EventType type, paint::Point at);
  [[nodiscard]] std::string describe_scene() const;

  Script script_;
  Window& window_;
  ui::Stage& stage_;
  std::size_t next_ = 0;
  ui::Seconds real_ = 0;
  ui::Seconds last_acted_ = 0;  // In real time.
  ui::Seconds clock_ = 0;
  ui::Seconds passed_ = 0;  // Within this step.
  bool frozen_ = false;
  int taps_ = 0;  // Within this step.
  bool motion_ = false;
};

}  // namespace mythtrail::window
