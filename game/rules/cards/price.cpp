#include "game/rules/cards/price.h"

#include <cstdint>

namespace mythtrail::cards {
namespace {

constexpr int taunt_stars = 2;
constexpr int stars_for_uses[] = {0, 2, 3, 4};

constexpr SpellPrice spell_table[] = {
    {"damage", "1", {Effect::damage, 1}, 2},
    {"damage", "2", {Effect::damage, 2}, 4},
    {"damage", "3", {Effect::damage, 3}, 6},
    {"damage", "4", {Effect::damage, 4}, 8},
    {"damage", "5", {Effect::damage, 5}, 9},
    {"damage", "6", {Effect::damage, 6}, 10},
    {"poison", "6/2", {Effect::poison, 6, 2}, 5},
    {"poison", "6/3", {Effect::poison, 6, 3}, 4},
    {"poison", "9/3", {Effect::poison, 9, 3}, 6},
    {"lower_attack", "half", {Effect::scale_attack, 50}, 5},
    {"lower_attack", "2", {Effect::lower_attack, 2}, 4},
    {"lower_attack", "4", {Effect::lower_attack, 4}, 8},
    {"raise_attack", "x1.5", {Effect::scale_attack, 150}, 5},
    {"raise_attack", "x2", {Effect::scale_attack, 200}, 10},
    {"raise_attack", "2", {Effect::raise_attack, 2}, 4},
    {"raise_attack", "4", {Effect::raise_attack, 4}, 8},
    {"draw", "2", {Effect::draw, 2}, 3},
    {"draw", "4", {Effect::draw, 4}, 8},
    {"cleanse", "true", {Effect::cleanse}, 3},
    {"heal", "1", {Effect::heal, 1}, 1},
    {"heal", "2", {Effect::heal, 2}, 2},
    {"heal", "3", {Effect::heal, 3}, 3},
    {"heal", "4", {Effect::heal, 4}, 4},
    {"heal", "5", {Effect::heal, 5}, 5},
    {"heal", "6", {Effect::heal, 6}, 6},
    {"heal", "7", {Effect::heal, 7}, 7},
    {"heal", "8", {Effect::heal, 8}, 8},
    {"heal", "9", {Effect::heal, 9}, 9},
    {"heal", "10", {Effect::heal, 10}, 10},
};

}  // namespace

std::span<const SpellPrice> spell_prices() {
  return spell_table;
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
  for (const SpellPrice& row : spell_table) {
    if (row.spell == spell) return row.stars;
  }
  return fail(ErrorCode::invalid,
              "There is no spell of this effect and strength. Choose one that has a price.");
}

int stars(const Card& card) {
  const Result<int> stars = std::visit([](const auto& kind) { return price(kind); }, card.kind);
  MT_CHECK(stars.has_value());
  return *stars;
}

}  // namespace mythtrail::cards
