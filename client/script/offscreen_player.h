#pragma once

#include "client/script/script_player.h"

namespace mythtrail::script {

// Plays a script on a stage that has no window. It has no loop and no clock, so one thread can take turns
// between several. A picture is made only when a shot or an album wants one, and sounds are dropped.
class OffscreenPlayer {
 public:
  // Gives the stage a size of `width` by `height` pixels.
  OffscreenPlayer(Script script, ui::Stage& stage, Host& host, int width, int height);
  OffscreenPlayer(const OffscreenPlayer&) = delete;
  OffscreenPlayer& operator=(const OffscreenPlayer&) = delete;

  // One frame, when the game has run for `real`, and then one step if the scene allows it. Returns whether
  // it did anything; if not, only time or other work can help. Fails as ScriptPlayer::advance does.
  Result<bool> advance(ui::Seconds real);
  [[nodiscard]] bool has_quit() const { return player_.has_quit(); }
  [[nodiscard]] bool finished() const { return player_.finished(); }

 private:
  ui::Stage& stage_;
  DirectInput route_{stage_};
  ScriptPlayer player_;
};

}  // namespace mythtrail::script
