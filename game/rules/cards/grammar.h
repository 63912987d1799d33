// The parts that designs are made of, with a row for each: its key in card files, its words for a child, and
// what it weighs in a price. The effects have their table in game/rules/effects. Words are marked with
// to_tr(), and wording.h gives them in the player's language.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "game/rules/cards/design.h"

namespace mythtrail::cards {

// What a part adds to a card, in units of which one star buys from 65 to 115.
using Points = int;

struct TribeRow {
  Tribe tribe;
  std::string_view key;
  std::string_view name;
  std::string_view meaning;
};

struct KeywordRow {
  Keyword keyword;
  std::string_view key;
  std::string_view name;
  std::string_view meaning;
  Points worth;  // And as much as the next two say for each point of attack and of life.
  Points for_attack;
  Points for_life;
};

struct TriggerRow {
  Trigger trigger;
  std::string_view key;
  std::string_view label;    // On the card. These two have {} for the tribe if it needs one.
  std::string_view meaning;  // In the card's large view.
  int percent;               // Of the worth of doing it once,
  int percent_for_life;      // and more for each point of life, if it may happen again and again.
  bool needs_tribe = false;
};

struct TargetRow {
  enum class Side : std::uint8_t { either, own, rival };
  enum class Body : std::uint8_t { any, monsters, hero };

  Target target;
  std::string_view key;
  std::string_view words;  // After "for" or "to", with {} for the tribe if it needs one.
  std::string_view meaning;
  Side side;
  Body body;
  int percent;  // Of the worth of doing it to one monster, or to a hero.
  bool needs_tribe = false;
};

// Each in the order of its enum, with Tribe::none too.
[[nodiscard]] std::span<const TribeRow> tribes();
[[nodiscard]] std::span<const KeywordRow> keywords();
[[nodiscard]] std::span<const TriggerRow> triggers();
[[nodiscard]] std::span<const TargetRow> targets();

[[nodiscard]] const TribeRow& row_of(Tribe tribe);
[[nodiscard]] const KeywordRow& row_of(Keyword keyword);
[[nodiscard]] const TriggerRow& row_of(Trigger trigger);
[[nodiscard]] const TargetRow& row_of(Target target);

// An effect as abilities use it.
struct EffectRow {
  Effect effect;
  std::string_view key;
  std::string_view name;
  std::vector<int> amounts;  // Rising. Just 0 for an effect that has no amount.
};
[[nodiscard]] std::span<const EffectRow> ability_effects();
[[nodiscard]] const EffectRow& row_of(Effect effect);

// Whose ability it is. A perk is one that a relic or a boss's trick gives to a hero.
enum class Bearer : std::uint8_t { monster, spell, perk };

// Whether these parts make sense together, whatever numbers they hold. The error names the part that does
// not.
[[nodiscard]] Result<void> check(const Ability& ability, Bearer bearer, Tribe tribe);
// Likewise. The price is not looked at.
[[nodiscard]] Result<void> check(const Design& design);

// Every ability that passes check(), in the order of the tables.
[[nodiscard]] std::vector<Ability> abilities_for(Bearer bearer, Tribe tribe);

}  // namespace mythtrail::cards
