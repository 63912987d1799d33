// What cards cost. A price is computed and never typed, so anyone may make cards and they stay fair.
// standard.h has the parts of a standard price.
#pragma once

#include <span>
#include <string_view>

#include "base/result.h"
#include "game/rules/cards/card.h"

namespace mythtrail::cards {

inline constexpr int max_stars = 10;

// A spell that exists, as a card file writes it.
struct SpellPrice {
  std::string_view key;
  std::string_view value;
  Spell spell;
  int stars;
};

// Every classic spell. Rows with the same key stand together.
[[nodiscard]] std::span<const SpellPrice> spell_prices();

// The classic price in stars, or why there can be no such monster or spell.
[[nodiscard]] Result<int> price(const Monster& monster);
[[nodiscard]] Result<int> price(const Spell& spell);

// The price of a card that has passed check().
[[nodiscard]] int stars(const Card& card, Rules rules);

}  // namespace mythtrail::cards
