#include "client/script/offscreen_player.h"

#include "client/script/compositor.h"

namespace mythtrail::script {

OffscreenPlayer::OffscreenPlayer(Script script, ui::Stage& stage, Host& host, int width, int height)
    : stage_(stage), player_(std::move(script), stage, route_, host, [&stage, width, height] {
        return composite(stage.scene(), width, height, stage.scale());
      }) {
  stage_.resize(width, height);
}

Result<bool> OffscreenPlayer::advance(ui::Seconds real) {
  stage_.advance(player_.clock(real));
  static_cast<void>(stage_.take_sounds());
  return player_.advance();
}

}  // namespace mythtrail::script
