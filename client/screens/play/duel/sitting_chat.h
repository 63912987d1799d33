// What two players say to each other during a sitting.
#pragma once

#include "client/screens/common/look.h"
#include "game/device/duels/sittings.h"

namespace mythtrail::screens {

// The remarks so far, ready phrases, and a field if the two may chat.
std::unique_ptr<ui::Screen> sitting_chat_dialog(App& app, std::shared_ptr<const device::LiveSitting> sitting);

// Shows the rival's latest remark for a while, and sounds it.
class RemarkBubble {
 public:
  // It stands at the foot of `area`.
  void draw(ui::Stage& stage, ui::Frame& frame, Rect area, const device::LiveSitting& sitting);

 private:
  int heard_ = 0;
  std::string text_;
  ui::Seconds since_ = 0;
};

}  // namespace mythtrail::screens
