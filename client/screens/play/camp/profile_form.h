#pragma once

#include "client/screens/common/look.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {

// A choice of avatars (avatar-bear and so on), and the field "nickname".
class ProfileForm {
 public:
  // On a tablet.
  static constexpr double width = 620;

  // Without an avatar, the first is chosen.
  explicit ProfileForm(const device::Profile& initial = {});

  [[nodiscard]] device::Profile profile() const { return {nickname_.text(), avatar_}; }
  // Cuts the room that it takes off the top of `column`.
  void draw(ui::Frame& frame, Rect& column, ui::Action on_enter);

  // Stands under the field, in place of the advice.
  std::string fault;

 private:
  std::string avatar_;
  ui::TextField nickname_{400};
};

}  // namespace mythtrail::screens
