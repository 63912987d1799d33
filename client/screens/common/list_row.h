#pragma once

#include "client/screens/common/page.h"

namespace mythtrail::screens {

// Whatever is left out takes no room.
struct ListRow {
  std::string id;
  ui::Action on_tap;        // With this the whole row is a button.
  AreaContent picture;      // Gets a square at the left.
  double picture_side = 0;  // With 0, 62 points, and 44 on a phone.
  std::string name;
  paint::Text aside;
  Slot trailing;         // Right of the words: a score, or stars.
  ui::Buttons buttons;   // At the right or, where they would crowd the words, below them.
  bool on_navy = false;  // Light words in a well, and not ink on paper. A row that is a button stays paper.
};

// Cuts a row as high as its words need, and a gap, off the top of `column`. Returns the row's area.
Rect list_row(ui::Frame& frame, Rect& column, const ListRow& row);

}  // namespace mythtrail::screens
