#pragma once

#include <optional>
#include <string>

#include "client/ui/scene.h"

namespace mythtrail::ui {

// Turns input into calls of a scene's handlers, and remembers, by id, what is pressed, dragged and focused.
class Router {
 public:
  void press(const Scene& scene, paint::Point at);
  // Returns whether anything was dragged.
  bool move(const Scene& scene, paint::Point at);
  void release(const Scene& scene, paint::Point at);
  static void wheel(const Scene& scene, const Wheel& wheel);

  // Typing with no field in focus goes to the first field.
  void type(const Scene& scene, const std::string& text);
  // Offers `key` to the focused target, and returns whether that used it.
  [[nodiscard]] bool edit(const Scene& scene, Key key) const;
  // Tab and the arrows move the focus, Enter and Space tap it, and the page keys scroll.
  void navigate(const Scene& scene, Key key);

  void focus(std::string id) { focused_ = std::move(id); }
  // Forgets what belonged to the screen before.
  void clear();

  [[nodiscard]] const std::string& focused() const { return focused_; }
  [[nodiscard]] const std::string& pressed() const { return pressed_; }
  [[nodiscard]] bool by_keyboard() const { return by_keyboard_; }

 private:
  [[nodiscard]] Drag drag_to(const Scene& scene, paint::Point at) const;
  void move_focus(const Scene& scene, const Target* to);

  std::string focused_;
  std::string pressed_;
  std::string draggable_;
  paint::Point pressed_at_;
  paint::Point last_at_;
  bool dragging_ = false;
  bool by_keyboard_ = false;
};

}  // namespace mythtrail::ui
