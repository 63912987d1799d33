#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/screens/common/app.h"
#include "game/device/settings.h"
#include "game/ports/camera.h"

namespace mythtrail::screens {

// What the player last chose to watch on this device, for VideoSource::parse.
inline const device::Setting<std::string> video_source_setting{"video-source", "camera"};

// Asks for a camera, a file or a stream. Calls back once it has stored the setting above.
void ask_for_video_source(App& app, std::function<void()> on_chosen);

// A camera, stream or file on a screen. A file plays by the stage's clock, and none of its frames is left
// out. The source is open for as long as this lives.
class Viewfinder {
 public:
  using Take = std::function<void(const ports::VideoFrame&)>;

  Viewfinder(ports::Camera& camera, const ports::Watch& watch);

  // Call one of these from the screen's draw(). advance() hands each frame that is due to `take`, in order,
  // and hold() keeps the picture still.
  void advance(ui::Frame& frame, const Take& take = {});
  void hold() { began_.reset(); }

  // Shows the latest picture, as large as fits in `room`, and returns where. Empty before the first.
  paint::Rect draw(ui::Frame& frame, paint::Rect room, bool mirrored) const;
  [[nodiscard]] bool has_picture() const { return picture_ != nullptr; }
  // Why no more frames come.
  [[nodiscard]] std::optional<Error> fault() const { return video_->fault(); }

 private:
  bool live_;
  std::optional<ui::Seconds> began_;  // When the file's time was 0, on the stage's clock.
  std::shared_ptr<const paint::Image> picture_;
  std::unique_ptr<ports::Video> video_;
};

}  // namespace mythtrail::screens
