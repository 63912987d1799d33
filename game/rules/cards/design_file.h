// A design as card files write it. Faults are noted in the value's document.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/rules/cards/grammar.h"
#include "game/rules/files/document.h"

namespace mythtrail::cards {

// The keys that only a design has. It also reads `attack`, `life` and `taunt`.
[[nodiscard]] std::vector<std::string_view> design_keys();

// Empty after a fault. The design has passed check(), but may be too dear.
[[nodiscard]] std::optional<Design> read_design(const files::Value& card, const files::Fields& fields);

// One item of an `abilities` list, such as `{when: falls, damage: 2, target: rival hero}`. Empty after a
// fault.
[[nodiscard]] std::optional<Ability> read_ability(const files::Value& item, Bearer bearer, Tribe tribe);

// The keys and values that read_ability() reads back.
[[nodiscard]] std::vector<std::pair<std::string_view, std::string>> written(const Ability& ability);

}  // namespace mythtrail::cards
