#include "client/screens/common/well_switch.h"

namespace mythtrail::screens {

void well_switch(ui::Frame& frame, Rect area, const std::string& id, const std::string& label, bool on,
                 ui::Action on_tap) {
  ui::panel(frame, area, paint::Panel::well);
  ui::toggle(frame, area.inset(frame.pick(18, 10), 0), id, label, on, theme::parchment, std::move(on_tap));
}

double well_switch_height(const ui::Frame& frame) {
  return frame.pick(64, 50);
}

}  // namespace mythtrail::screens
