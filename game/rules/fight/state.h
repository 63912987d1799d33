// A fight at one moment, as a small plain value. rules.h says what may happen to it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "game/rules/cards/card.h"
#include "game/rules/cards/deck.h"

namespace mythtrail::fight {

inline constexpr int hero_life = 30;
inline constexpr int max_hand = 10;
inline constexpr int max_monsters = 5;
inline constexpr int max_turns = 60;  // Of both players together.
inline constexpr int max_attack = 999;
inline constexpr int max_life = 999;

// What a sacrifice costs, and how many one turn allows.
constexpr int life_per_star(cards::Rules rules) {
  return rules == cards::Rules::standard ? 3 : 2;
}
constexpr int max_sacrifices(cards::Rules rules) {
  return rules == cards::Rules::standard ? 1 : 3;
}

constexpr int max_stars_a_turn(cards::Rules rules) {
  return rules == cards::Rules::standard ? 10 : 8;
}

// The two players. Either may start.
enum class Seat : std::uint8_t { a = 0, b = 1 };

constexpr Seat rival_of(Seat seat) {
  return static_cast<Seat>(static_cast<int>(seat) ^ 1);
}

// One thing for each seat.
template <typename T>
struct BySeat {
  T both[2]{};

  constexpr T& operator[](Seat seat) { return both[static_cast<int>(seat)]; }
  constexpr const T& operator[](Seat seat) const { return both[static_cast<int>(seat)]; }
  bool operator==(const BySeat&) const = default;
};

// One copy of a card: its position in its owner's deck list. It stays the same in pile, hand, play and
// discards.
enum class CardId : std::uint8_t {};

// Under the standard rules two more ids follow the longest list. Neither is ever in a hand or a pile.
inline constexpr CardId ant_id{cards::max_deck_size};        // Every summoned ant.
inline constexpr CardId power_id{cards::max_deck_size + 1};  // The hero's power, which is cast as a spell is.
inline constexpr std::size_t card_id_count = cards::max_deck_size + 2;

constexpr bool is_in_deck(CardId card) {
  return card < ant_id;
}

// Where a fighter stands on its side: 0 to 4 for a monster, which keeps its slot while it lives, or
// hero_slot.
using Slot = std::uint8_t;
inline constexpr Slot hero_slot = max_monsters;

struct Place {
  Seat seat;
  Slot slot;

  [[nodiscard]] constexpr bool is_hero() const { return slot == hero_slot; }
  bool operator==(const Place&) const = default;
};

constexpr Place hero_of(Seat seat) {
  return {seat, hero_slot};
}

using CardSet = cards::SmallSet<CardId, std::uint32_t>;
using SlotSet = cards::SmallSet<Slot, std::uint8_t>;
inline constexpr SlotSet only_hero{1 << hero_slot};

// A hero, or a monster in play. A hero has only life and poison.
struct Fighter {
  std::int16_t attack = 0;
  std::int16_t life = 0;
  std::array<std::uint8_t, 3> poison{};  // The damage due at the start of each of its owner's next turns.
  CardId card{};
  cards::Special special = cards::Special::none;
  std::uint8_t uses = 0;            // That the special has left.
  std::uint8_t asleep_until = 0;    // The last turn in which it sleeps.
  std::uint8_t confused_until = 0;  // The last turn in which it is confused.

  [[nodiscard]] constexpr int poison_left() const { return poison[0] + poison[1] + poison[2]; }
  bool operator==(const Fighter&) const = default;
};

struct Side {
  std::array<Fighter, max_monsters + 1> fighters{};  // By slot. An empty slot holds Fighter{}.
  CardSet hand;
  CardSet discards;
  // The cards still to be drawn. Nothing is shuffled ahead of time: chance picks one at each draw.
  std::array<CardId, cards::max_deck_size> pile{};
  std::uint8_t pile_size = 0;
  std::uint8_t hand_size = 0;
  SlotSet monsters;  // The slots that are taken,
  SlotSet taunts;    // those with taunt, asleep or not,
  SlotSet asleep;    // those that sleep,
  SlotSet confused;  // those that are confused,
  SlotSet ready;     // and those that may still act in this turn.
  SlotSet shielded;
  // These two may hold the hero too. A listener has an ability that waits for something on its side.
  SlotSet poisoned;
  SlotSet listeners;

  [[nodiscard]] constexpr const Fighter& hero() const { return fighters[hero_slot]; }
  [[nodiscard]] constexpr bool has_room() const { return monsters.bits != (1 << max_monsters) - 1; }
  [[nodiscard]] constexpr SlotSet everyone() const { return monsters | only_hero; }
  // The monsters that attacks and specials must aim at, if there are any.
  [[nodiscard]] constexpr SlotSet guards() const { return taunts - asleep; }
  bool operator==(const Side&) const = default;
};

enum class Outcome : std::uint8_t { undecided, a_won, b_won, draw };

struct State {
  BySeat<Side> sides;
  Seat to_move = Seat::a;
  std::uint8_t turn = 0;        // From 1 to max_turns.
  std::uint8_t stars = 0;       // That the player to move has left.
  std::uint8_t sacrifices = 0;  // Made in this turn.
  bool power_ready = false;     // The hero's power may still be cast in this turn.
  Outcome outcome = Outcome::undecided;
  cards::Rules rules = cards::Rules::classic;
  bool stacked = false;  // Cards are drawn in the order of the deck lists.

  [[nodiscard]] constexpr bool over() const { return outcome != Outcome::undecided; }
  // Empty in a draw, and until the fight is over.
  [[nodiscard]] constexpr std::optional<Seat> winner() const {
    if (outcome == Outcome::a_won) return Seat::a;
    if (outcome == Outcome::b_won) return Seat::b;
    return std::nullopt;
  }
  [[nodiscard]] constexpr Seat starter() const { return turn % 2 == 1 ? to_move : rival_of(to_move); }

  [[nodiscard]] constexpr const Fighter& at(Place place) const {
    return sides[place.seat].fighters[place.slot];
  }
  [[nodiscard]] constexpr bool is_asleep(Place place) const {
    return sides[place.seat].asleep.contains(place.slot);
  }
  [[nodiscard]] constexpr bool is_confused(Place place) const {
    return sides[place.seat].confused.contains(place.slot);
  }
  [[nodiscard]] constexpr bool is_ready(Place place) const {
    return sides[place.seat].ready.contains(place.slot);
  }
  [[nodiscard]] constexpr bool has_shield(Place place) const {
    return sides[place.seat].shielded.contains(place.slot);
  }
  [[nodiscard]] constexpr bool is_standard() const { return rules == cards::Rules::standard; }

  bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

}  // namespace mythtrail::fight
