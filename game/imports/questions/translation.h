#pragma once

#include "game/imports/questions/item.h"

namespace mythtrail::imports {

struct Translation {
  quest::Question question;
  std::vector<std::string> notes;  // Where it differs from the item.
};

// The nearest question that a quiz can ask, or why there is none.
Result<Translation> translate(const Item& item, const PictureFinder& find);

}  // namespace mythtrail::imports
