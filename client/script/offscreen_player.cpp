#include "client/script/offscreen_player.h"

#include "client/script/compositor.h"

namespace mythtrail::script {

OffscreenPlayer::OffscreenPlayer(Script script, ui::Stage& stage, Host& host, const ui::Viewport& viewport)
    : stage_(stage), viewport_(viewport), player_(std::move(script), stage, route_, host, *this) {
  stage_.resize(viewport);
}

Result<bool> OffscreenPlayer::advance(ui::Seconds real) {
  stage_.advance(player_.clock(real));
  static_cast<void>(stage_.take_sounds());
  return player_.advance();
}

paint::Image OffscreenPlayer::screenshot() {
  return composite(stage_.scene(), viewport_.width, viewport_.height, stage_.scale());
}

}  // namespace mythtrail::script
