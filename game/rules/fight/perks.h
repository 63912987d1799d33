// Perks as they are checked, stored and put into words.
#pragma once

#include <string>
#include <vector>

#include "base/result.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::pb {
class Perks;
}

namespace mythtrail::fight {

[[nodiscard]] Result<void> check(const Perks& perks);

// What decode() returns has passed check().
void encode(const Perks& perks, pb::Perks& message);
[[nodiscard]] Result<Perks> decode(const pb::Perks& message);

// A sentence for each, as a card would say it to its owner.
[[nodiscard]] std::vector<std::string> rules_texts(const Perks& perks);

}  // namespace mythtrail::fight
