#pragma once

#include <array>

#include "game/rules/fight/fight.h"

namespace mythtrail::fight {

// All that a person in one seat has been shown of a fight. What is hidden from them is not in it.
struct Sight {
  View view;
  // By CardId. A card that the seat has not seen is blank, and has no name. The ant and the powers are known.
  BySeat<std::array<cards::Card, card_id_count>> cards;
  BySeat<std::string> heroes;  // Their ids, under the standard rules.
  Events events;               // From the deal on.

  [[nodiscard]] const cards::Card& card(Seat owner, CardId id) const {
    return cards[owner].at(static_cast<std::size_t>(id));
  }

  // Takes in what view.seat may see of `happened`, the events that have brought `fight` to where it is.
  void witness(const Fight& fight, const Events& happened);
};

}  // namespace mythtrail::fight
