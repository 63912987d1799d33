#pragma once

#include <string>
#include <vector>

#include "client/paint/cards/icon.h"

namespace mythtrail::screens {

struct GlossaryEntry {
  paint::Icon icon;
  std::string name;
  std::string meaning;
  std::string number;  // Shown on the icon, as an example.
};

// Covers every icon of the card game.
std::vector<GlossaryEntry> glossary();

}  // namespace mythtrail::screens
