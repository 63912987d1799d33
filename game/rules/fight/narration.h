// A fight in words, as told to the player in the seat `reader`. The other player goes by `rival_name`.
#pragma once

#include <string>
#include <string_view>

#include "game/rules/fight/sight.h"

namespace mythtrail::fight {

// A line for the log, such as "Your Bog Troll attacks Hour Thief." It gives away no hidden card.
[[nodiscard]] std::string narrate(const Fight& fight, const Event& event, Seat reader,
                                  std::string_view rival_name);
// With `own_name` it is for an onlooker, and calls nobody "you".
[[nodiscard]] std::string narrate(const Sight& sight, const Event& event, std::string_view rival_name,
                                  std::string_view own_name = {});

// A move that the player to move could make now, as advice: "Cast Ember on Hour Thief's Imp."
[[nodiscard]] std::string describe(const Fight& fight, Move move, std::string_view rival_name);
[[nodiscard]] std::string describe(const Sight& sight, Move move, std::string_view rival_name);

}  // namespace mythtrail::fight
