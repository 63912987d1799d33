#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <variant>

#include "base/result.h"

namespace mythtrail::cards {

// What a monster may do in place of an attack. The numbers are stored.
enum class Special : std::uint8_t { none = 0, sleep = 1, confuse = 2, weaken = 3, poison = 4 };

struct Monster {
  int attack = 0;
  int life = 1;
  bool taunt = false;
  Special special = Special::none;
  int uses = 0;  // Of the special: 1 to 3, or 0 without one.

  auto operator<=>(const Monster&) const = default;
};

// What a spell does with its amount. The numbers are stored.
enum class Effect : std::uint8_t {
  damage = 1,
  poison = 2,  // The amount is the damage in all, spread over Spell::turns.
  lower_attack = 3,
  raise_attack = 4,
  scale_attack = 5,  // The amount is a percentage: 50, 150 or 200.
  draw = 6,
  cleanse = 7,  // The amount is 0.
  heal = 8,
};

struct Spell {
  Effect effect = Effect::damage;
  int amount = 0;
  int turns = 0;  // Only poison has any.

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
  std::variant<Monster, Spell> kind;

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
