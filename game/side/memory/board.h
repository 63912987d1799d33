// The table on which Memory is played.
#pragma once

#include <array>
#include <cstdint>

#include "game/rules/fight/state.h"

namespace mythtrail::memory {

using fight::BySeat;
using fight::Seat;
inline constexpr std::array both_seats{Seat::a, Seat::b};

inline constexpr int pair_count = 10;
inline constexpr int card_count = 2 * pair_count;
inline constexpr int columns = 5;
inline constexpr int rows = card_count / columns;

// A card's place, row by row from 0.
enum class Spot : std::uint8_t {};
// Which of the ten pictures a card shows.
enum class Face : std::uint8_t {};

constexpr int index_of(Spot spot) {
  return static_cast<int>(spot);
}

inline constexpr auto all_spots = [] {
  std::array<Spot, card_count> spots{};
  for (int index = 0; index < card_count; ++index) spots[index] = static_cast<Spot>(index);
  return spots;
}();

template <typename T>
struct BySpot {
  std::array<T, card_count> all{};

  T& operator[](Spot spot) { return all[index_of(spot)]; }
  const T& operator[](Spot spot) const { return all[index_of(spot)]; }
  bool operator==(const BySpot&) const = default;
};

using Layout = BySpot<Face>;

}  // namespace mythtrail::memory
