// The stage in an SFML window: events become its input, and its scenes are drawn.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>

#include <map>
#include <memory>

#include "client/ui/stage.h"
#include "client/window/gamepad.h"
#include "client/window/x11/desktop.h"

namespace mythtrail::window {

class Window {
 public:
  Window(ui::Stage& stage, int width, int height);

  [[nodiscard]] bool is_open() const { return window_.isOpen(); }
  // Handles the events that have come from the system, and enters or leaves full screen.
  void poll();
  void handle(const sf::Event& event);
  [[nodiscard]] bool was_uncovered() { return desktop_.was_uncovered(); }
  void draw();
  [[nodiscard]] paint::Image screenshot();

 private:
  struct Texture {
    sf::Texture pixels;
    sf::IntRect inked;  // All else is transparent, and not worth drawing.
  };

  void press_key(const sf::Event::KeyEvent& key);
  void render();
  void clip_to(paint::Rect area);
  const Texture& texture_of(const std::shared_ptr<const paint::Image>& image);

  ui::Stage& stage_;
  sf::RenderWindow window_;
  Desktop desktop_{window_.getSystemHandle()};
  Gamepads gamepads_;
  bool full_by_key_ = false;
  bool full_ = false;
  // A texture lives as long as the stage keeps its picture.
  std::map<std::weak_ptr<const paint::Image>, Texture, std::owner_less<>> textures_;
};

// The event that the system sends when the player presses `key`.
sf::Event key_event(ui::Key key);

}  // namespace mythtrail::window
