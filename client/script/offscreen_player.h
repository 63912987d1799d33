#pragma once

#include "client/script/script_player.h"

namespace mythtrail::script {

// Plays a script on a stage that has no window. It has no loop and no clock, so one thread can take turns
// between several. A picture is made only when a shot or an album wants one, and sounds are dropped.
class OffscreenPlayer final : private Surface {
 public:
  // Resizes the stage to `viewport`.
  OffscreenPlayer(Script script, ui::Stage& stage, Host& host, const ui::Viewport& viewport);
  OffscreenPlayer(const OffscreenPlayer&) = delete;
  OffscreenPlayer& operator=(const OffscreenPlayer&) = delete;

  // One frame, when the game has run for `real`, and then one step if the scene allows it. Returns whether
  // it did anything; if not, only time or other work can help. Fails as ScriptPlayer::advance does.
  Result<bool> advance(ui::Seconds real);
  [[nodiscard]] bool has_quit() const { return player_.has_quit(); }
  [[nodiscard]] bool finished() const { return player_.finished(); }

 private:
  [[nodiscard]] ui::Viewport viewport() const override { return viewport_; }
  [[nodiscard]] paint::Image screenshot() override;

  ui::Stage& stage_;
  ui::Viewport viewport_;
  DirectInput route_{stage_};
  ScriptPlayer player_;
};

}  // namespace mythtrail::script
