#include "game/rules/cards/price.h"

#include <cstdint>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {
namespace {

constexpr int taunt_stars = 2;
constexpr int stars_for_uses[] = {0, 2, 3, 4};

}  // namespace

std::span<const SpellPrice> spell_prices() {
  return effects::all_spells;
}

Result<int> price(const Monster& monster) {
  if (monster.attack < 0 || monster.life < 1) {
    return fail(ErrorCode::invalid,
                "A monster has an attack of at least 0 and a life of at least 1. Raise it.");
  }
  const bool has_special = monster.special != Special::none;
  if (monster.special > Special::poison || monster.uses < 0 || monster.uses >= std::ssize(stars_for_uses) ||
      has_special != (monster.uses > 0)) {
    return fail(ErrorCode::invalid, "A special is sleep, confuse, weaken or poison, with 1, 2 or 3 uses.");
  }
  const std::int64_t for_body = (std::int64_t{monster.attack} + monster.life + 1) / 2;
  const std::int64_t total = for_body + (monster.taunt ? taunt_stars : 0) + stars_for_uses[monster.uses];
  if (total > max_stars) {
    return fail(
        ErrorCode::invalid,
        "This monster would cost {} stars, and no card costs more than {}. Lower its attack or life, or "
        "take an ability away.",
        total, max_stars);
  }
  return static_cast<int>(total);
}

Result<int> price(const Spell& spell) {
  for (const SpellPrice& row : effects::all_spells) {
    if (row.spell == spell) return row.stars;
  }
  return fail(ErrorCode::invalid,
              "There is no spell of this effect and strength. Choose one that has a price.");
}

int stars(const Card& card, Rules rules) {
  if (rules == Rules::standard) {
    const Origin origin = is_built_in(card) ? Origin::built_in : Origin::home_made;
    // A card that was made for the classic rules may come to more, and must stay playable.
    return std::min(max_stars, stars_for(appraise(design_of(card), origin).total(), origin));
  }
  const Result<int> stars = std::visit([](const auto& kind) { return price(kind); }, card.kind);
  MT_CHECK(stars.has_value());
  return *stars;
}

}  // namespace mythtrail::cards
