// What every screen is handed while a player is playing.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "base/rng.h"
#include "client/screens/common/features.h"
#include "client/ui/stage.h"
#include "game/device/device.h"
#include "game/device/session/session.h"
#include "game/ports/clock.h"
#include "game/ports/homes.h"

namespace mythtrail::screens {

// What the player has set on this device.
struct Preferences {
  bool sound = true;
  bool motion = true;
  bool large_text = false;
  bool high_contrast = false;
};

// Outlives the screens.
class App {
 public:
  // With a `seed`, every fight follows from it.
  App(ui::Stage& on, ports::Ports machine, ports::Home at, device::Device opened, Features offered,
      std::optional<std::uint64_t> seed);

  [[nodiscard]] std::uint64_t next_seed() { return seeds_.next(); }
  [[nodiscard]] bool seeded() const { return seeded_; }

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  Result<> load_preferences();
  Result<> set_preferences(const Preferences& preferences);

  ui::Stage& stage;
  const ports::Ports ports;
  const ports::Home home;
  const Features features;
  device::Device device;
  device::Session session{device, ports};
  // Closes every screen, and asks who plays next.
  std::function<void()> change_player;

 private:
  Preferences preferences_;
  Rng seeds_;
  bool seeded_;
};

// Fills the screen with a landscape of the art pack or, in high contrast, with black.
void backdrop(ui::Frame& frame, std::string_view landscape);

// A picture of the art pack in a gold ring.
void avatar(ui::Frame& frame, paint::Rect area, std::string_view picture, const ui::Pose& pose = {});

}  // namespace mythtrail::screens
