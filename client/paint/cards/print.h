// What is printed on a card under one set of rules, whatever the size of its face.
#pragma once

#include <string>
#include <vector>

#include "client/paint/cards/icon.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::paint {

struct Sign {
  Icon icon;
  std::string number;
};

struct Print {
  fight::Face face;
  bool is_power = false;  // Of a hero.
  cards::Rarity rarity = cards::Rarity::common;
  std::vector<Sign> keywords;
  std::vector<Sign> deeds;  // Its abilities, or a classic special or spell.
  // Its keywords and abilities, each sentence of a spell on a line of its own. Never its story.
  Text words;
  // For a face that is short of room: the abilities run on, and the keywords are left to their signs.
  Text fewest_words;
};

[[nodiscard]] Print print_of(const cards::Card& card, cards::Rules rules);
// Only its face, on which a hero's power has its own price.
[[nodiscard]] fight::Face printed_face(const cards::Card& card, cards::Rules rules);

// Of its frame: that of its tribe or, under the classic rules, of its picture.
[[nodiscard]] Color color_of(const cards::Card& card, cards::Rules rules);

}  // namespace mythtrail::paint
