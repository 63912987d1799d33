#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "base/result.h"
#include "game/rules/cards/design.h"

namespace mythtrail::cards {

// The classic rules are Myth Hunter's. The duel rules are the same, except that they make up for going
// second, and keep out decks that win before the rival has played. The numbers are stored.
enum class Rules : std::uint8_t { classic = 0, duel = 1, standard = 2 };

// What a classic monster may do in place of an attack. The numbers are stored.
enum class Special : std::uint8_t { none = 0, sleep = 1, confuse = 2, weaken = 3, poison = 4 };

struct Monster {
  int attack = 0;
  int life = 1;
  bool taunt = false;
  Special special = Special::none;
  int uses = 0;  // Of the special: 1 to 3, or 0 without one.

  auto operator<=>(const Monster&) const = default;
};

struct Spell {
  Effect effect = Effect::damage;
  int amount = 0;
  int turns = 0;  // Only poison has any, and spreads its amount over them.

  auto operator<=>(const Spell&) const = default;
};

// The poison special does what this spell does.
inline constexpr Spell special_poison{Effect::poison, 6, 3};

// Authors choose their ids freely, so two different cards may share one. What identifies a card is all of it:
// compare Cards, or their stored form (see codec.h).
struct Card {
  std::string id;
  std::string name;
  std::string picture;  // An id from the art pack, or a picture of the quest that brought the card, or empty.
  std::string story;
  std::variant<Monster, Spell> kind;  // Under the classic rules.
  // Under the standard rules, if its author gave it one. Ask design_of() in standard.h.
  std::optional<Design> design;

  // Null if it is the other kind.
  [[nodiscard]] const Monster* monster() const { return std::get_if<Monster>(&kind); }
  [[nodiscard]] const Spell* spell() const { return std::get_if<Spell>(&kind); }

  auto operator<=>(const Card&) const = default;
};

// In characters.
inline constexpr std::size_t max_id_length = 64;
inline constexpr std::size_t max_name_length = 60;
inline constexpr std::size_t max_picture_length = 255;
inline constexpr std::size_t max_story_length = 300;

// Whether such a card may exist: its texts are valid and within their limits, and it has a price. Every Card
// that comes from a file or from stored bytes has passed this.
[[nodiscard]] Result<void> check(const Card& card);

}  // namespace mythtrail::cards
