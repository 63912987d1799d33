// Perks as they are checked, stored and put into words.
#pragma once

#include <span>
#include <string>

#include "base/result.h"
#include "game/rules/fight/faces.h"

namespace mythtrail::pb {
class Perks;
}

namespace mythtrail::fight {

// One relic, or one trick.
struct NamedPerk {
  std::string name;
  Perks perks;

  bool operator==(const NamedPerk&) const = default;
};

[[nodiscard]] Result<void> check(const Perks& perks);

// All of them on one hero, with the abilities in this order. What it returns has passed check().
[[nodiscard]] Result<Perks> combined(std::span<const NamedPerk> named);

// What decode() returns has passed check().
void encode(const Perks& perks, pb::Perks& message);
[[nodiscard]] Result<Perks> decode(const pb::Perks& message);

// What they do, as a card would say it to its owner: "Turn ends: +1 life for you."
[[nodiscard]] std::string rules_line(const Perks& perks);
// The same for whoever fights against them: "After your rival's turn: +1 life for your rival."
[[nodiscard]] std::string warning_line(const Perks& perks);

}  // namespace mythtrail::fight
