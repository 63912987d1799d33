#pragma once

#include <array>
#include <cstdint>

#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// Something a player does. Make one with the named functions, so that equal moves compare equal.
struct Move {
  // The numbers are stored.
  enum class Kind : std::uint8_t {
    end_turn = 0,
    summon = 1,
    cast = 2,
    attack = 3,
    special = 4,
    sacrifice = 5,
    give_up = 6,
  };

  Kind kind;
  CardId card;   // From the hand, for summon and cast. The latter may also have power_id.
  Slot slot;     // Of the monster that acts, for attack and special.
  Place target;  // For cast, attack and special.

  static constexpr Move end_turn() { return {Kind::end_turn, {}, 0, {}}; }
  // The monster takes the lowest free slot.
  static constexpr Move summon(CardId card) { return {Kind::summon, card, 0, {}}; }
  // Every spell has a target. A classic one that draws cards aims at the hero who is to get them, and a
  // standard one that leaves no choice at its caster's hero.
  static constexpr Move cast(CardId card, Place target) { return {Kind::cast, card, 0, target}; }
  static constexpr Move attack(Slot slot, Place target) { return {Kind::attack, {}, slot, target}; }
  static constexpr Move special(Slot slot, Place target) { return {Kind::special, {}, slot, target}; }
  // Buys one star with life.
  static constexpr Move sacrifice() { return {Kind::sacrifice, {}, 0, {}}; }
  // Allowed in either player's turn, and never listed among the legal moves.
  static constexpr Move give_up(Seat seat) { return {Kind::give_up, {}, 0, hero_of(seat)}; }

  // The move as it is stored; see proto/game/fight.proto. Any number unpacks, if only to a move that is
  // refused.
  [[nodiscard]] constexpr std::uint16_t packed() const {
    return static_cast<int>(kind) | target.slot << 3 | static_cast<int>(target.seat) << 6 | slot << 7 |
           static_cast<int>(card) << 10;
  }
  static constexpr Move unpack(std::uint16_t bits) {
    return {static_cast<Kind>(bits & 7),
            static_cast<CardId>(bits >> 10),
            static_cast<Slot>(bits >> 7 & 7),
            {static_cast<Seat>(bits >> 6 & 1), static_cast<Slot>(bits >> 3 & 7)}};
  }

  bool operator==(const Move&) const = default;
};

// The moves of one position, without allocation.
class MoveList {
 public:
  // Every card and the power at every fighter, both actions of every monster at every rival, sacrifice and
  // end of turn.
  static constexpr int capacity = (max_hand + 1 + max_monsters) * 2 * (max_monsters + 1) + 2;

  void push_back(Move move) { moves_[size_++] = move; }
  void clear() { size_ = 0; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Move operator[](int index) const { return moves_[index]; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, capacity> moves_;
  int size_ = 0;
};

}  // namespace mythtrail::fight
