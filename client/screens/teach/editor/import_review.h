// What came in from a file and what did not, with a tick for each thing to take.
#pragma once

#include "client/screens/common/look.h"
#include "game/authoring/imports/remarks.h"

namespace mythtrail::screens::editor {

struct Review {
  struct Item {
    std::string label;
    std::string note;
    int line = 0;
    bool ticked = true;
  };
  struct Offer {
    std::string id;
    std::string label;
    std::function<void(const std::vector<std::size_t>& ticked)>
        take;  // It closes the review, if it wants to.
    bool needs_ticks = true;
  };

  std::string file_name;
  std::vector<Item> items;
  imports::Remarks remarks;
  std::vector<Offer> offers;  // The last is the usual one.
};

std::unique_ptr<ui::Screen> review_screen(ui::Stage& stage, Review review);

}  // namespace mythtrail::screens::editor
