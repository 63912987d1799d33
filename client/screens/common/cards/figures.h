#pragma once

#include <string>

#include "game/rules/cards/card.h"

namespace mythtrail::screens {

// What a card's face says besides its name, for those who cannot see it.
std::string spoken_figures(const cards::Card& card, cards::Rules rules = cards::Rules::standard);

}  // namespace mythtrail::screens
