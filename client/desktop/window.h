// The stage in an SFML window, which draws its scenes.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <memory>

#include "client/desktop/controls.h"
#include "client/desktop/x11/desktop.h"
#include "client/desktop/x11/input_method.h"
#include "client/script/surface.h"

namespace mythtrail::desktop {

class Window final : public script::Surface {
 public:
  Window(ui::Stage& stage, int width, int height);

  [[nodiscard]] bool is_open() const { return window_.isOpen(); }
  // Handles the events that have come from the system, and enters or leaves full screen.
  void poll();
  [[nodiscard]] Controls& controls() { return controls_; }
  [[nodiscard]] bool was_uncovered() { return desktop_.was_uncovered(); }
  void draw();
  [[nodiscard]] ui::Viewport viewport() const override;
  [[nodiscard]] paint::Image screenshot() override;

 private:
  struct Texture {
    sf::Texture pixels;
    sf::IntRect inked;  // The part of the picture that `pixels` holds. All else is transparent.
  };

  void handle(const sf::Event& event);
  void render();
  void clip_to(paint::Rect area);
  const Texture& texture_of(const std::shared_ptr<const paint::Image>& image);

  ui::Stage& stage_;
  sf::RenderWindow window_;
  Desktop desktop_{window_.getSystemHandle()};
  InputMethod input_method_{window_.getSystemHandle()};
  Controls controls_{stage_};
  bool full_by_key_ = false;
  bool full_ = false;
  // A texture lives as long as the stage keeps its picture.
  std::map<std::weak_ptr<const paint::Image>, Texture, std::owner_less<>> textures_;
};

}  // namespace mythtrail::desktop
