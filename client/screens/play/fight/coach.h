#pragma once

#include "client/screens/play/fight/fight_model.h"
#include "client/screens/play/fight/table_layout.h"

namespace mythtrail::screens {

// Whose turn it is and what to do, with a warning when a draw is near. On a phone it also names the chosen
// card, which may be too small to do so itself.
void draw_coach_panel(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                      const std::string& title, const std::string& advice);

}  // namespace mythtrail::screens
