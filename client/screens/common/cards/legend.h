#pragma once

#include <string>
#include <vector>

#include "client/paint/cards/icon.h"

namespace mythtrail::screens {

// A line of a card's large view: a sign, and what it means.
struct CardNote {
  paint::Icon icon;
  paint::Text text;
  std::string number;  // On the icon.
};

// All that is printed on a card, sign by sign, with every term spelled out.
[[nodiscard]] std::vector<CardNote> legend_of(const cards::Card& card, cards::Rules rules);

}  // namespace mythtrail::screens
