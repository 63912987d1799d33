// What Save a bundle saves: a row that says so, and the dialog behind it.
#pragma once

#include "client/screens/common/page.h"
#include "game/device/session/errands.h"

namespace mythtrail::screens {

class BundleChooser {
 public:
  explicit BundleChooser(App& app) : app_(app) {}

  Result<> refresh();
  // Takes no room for a player without a group, who has no choice.
  void draw(ui::Frame& frame, Rect& column);

  // The usual one, until the player picks another.
  [[nodiscard]] const device::BundleChoice& choice() const { return picked_ ? *picked_ : usual_; }

  struct Option {
    std::string id;
    device::BundleChoice choice;
    Symbol symbol = Symbol::none;
    std::string name;
    std::string purpose;
  };

 private:
  Result<> ask();

  App& app_;
  std::vector<Option> options_;
  device::BundleChoice usual_;
  std::optional<device::BundleChoice> picked_;
};

}  // namespace mythtrail::screens
