// The small signs on a hero or a monster that fills `area`.
#pragma once

#include "client/screens/play/fight/fight_model.h"
#include "client/screens/play/fight/table_layout.h"

namespace mythtrail::screens {

// Its numbers along the foot, and down its right side what it can do to others.
void draw_monster_signs(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                        fight::Place place, paint::Rect area);

// Down its left side how it fares, and at the top whether it can be aimed at and how hard it strikes back.
void draw_conditions(ui::Frame& frame, const TableLayout& layout, const FightModel& model, fight::Place place,
                     paint::Rect area);

}  // namespace mythtrail::screens
