// How relics and tricks look at the table.
#pragma once

#include "client/screens/play/fight/table_layout.h"
#include "client/screens/play/fight/table_perks.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {

// One of the signs that a hero's plate has along `row`. `glow` goes from 0 to 1 and back while it acts.
void draw_perk_sign(ui::Frame& frame, paint::Rect row, const std::vector<ShownPerk>& all, std::size_t index,
                    double glow);

// Its sign and name on its owner's side of the board, as `progress` goes from 0 to 1. `rank` of its owner's
// are there already.
void draw_perk_banner(ui::Frame& frame, const TableLayout& layout, const ShownPerk& perk, int rank,
                      double progress);

// A dialog over the table that spells out each of them. What lies under it takes no input, and a tap beside
// it calls `close`.
void draw_perk_dialog(ui::Frame& frame, const ui::DialogPage& page, ui::Scroll& scroll,
                      const std::string& introduction, const std::vector<ShownPerk>& perks,
                      const ui::Action& close);

}  // namespace mythtrail::screens
