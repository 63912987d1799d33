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

struct GlossarySection {
  std::string title;
  std::vector<GlossaryEntry> entries;
};

// Covers every icon of the card game, and every row of the tables in game/rules/cards/grammar.h.
std::vector<GlossarySection> glossary();

}  // namespace mythtrail::screens
