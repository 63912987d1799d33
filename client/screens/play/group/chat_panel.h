#pragma once

#include "client/screens/common/look.h"
#include "client/screens/play/group/group_model.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {

// A group's messages, and the field to write one.
class ChatPanel {
 public:
  // `model` outlives it.
  ChatPanel(App& app, const GroupModel& model) : app_(app), model_(model) {}

  // Before the model gets new messages: a reader who is at the last one stays at the last one.
  void follow_the_end();
  void draw(ui::Frame& frame, Rect area);

 private:
  [[nodiscard]] bool moderates() const;
  void draw_message(ui::Frame& frame, Rect& column, const device::Message& message, int number);
  void draw_field(ui::Frame& frame, Rect area);
  void say();
  void ask_to_hide(const device::Message& message);

  App& app_;
  const GroupModel& model_;
  ui::TextField field_{1000};
  ui::Scroll scroll_;
};

}  // namespace mythtrail::screens
