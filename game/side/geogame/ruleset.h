// What a geogame is: resources that lie at places or are carried, the moves that take them up and put them
// down, and the worth of how it ends. A new game is one file and a row in game.cpp.
#pragma once

#include <string_view>

#include "base/rng.h"
#include "game/side/geogame/field.h"

namespace mythtrail::geogame {

// A mark or a playing card. Each game numbers its own, from 0 to 63, and the numbers are stored.
enum class Resource : std::uint8_t {};
inline constexpr int most_resources = 64;

class Resources {
 public:
  constexpr Resources() = default;
  constexpr explicit Resources(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has(Resource one) const { return (bits_ & bit(one)) != 0; }
  constexpr void add(Resource one) { bits_ |= bit(one); }
  constexpr void remove(Resource one) { bits_ &= ~bit(one); }
  // The lowest number first.
  [[nodiscard]] std::vector<Resource> list() const;

  bool operator==(const Resources&) const = default;

 private:
  static constexpr std::uint64_t bit(Resource one) { return std::uint64_t{1} << static_cast<int>(one); }

  std::uint64_t bits_ = 0;
};

struct Move {
  Place place = 0;
  std::optional<Resource> take;
  std::optional<Resource> put;

  bool operator==(const Move&) const = default;
};

// Where everything is. Both players see all of it.
struct Board {
  PerSeat<Resources> carried;
  std::array<Resources, most_places> lying;

  // `move` is one of Ruleset::moves.
  void apply(Seat seat, const Move& move);
  bool operator==(const Board&) const = default;
};

struct Ruleset {
  std::string_view name;  // Stored.
  Place places = 0;
  bool timed = false;  // It ends at a time limit.
  Board (*deal)(Rng rng) = nullptr;
  // What `seat` could do at `place`. A lone move is made on arrival.
  std::vector<Move> (*moves)(const Board& board, Seat seat, Place place) = nullptr;
  bool (*is_over)(const Board& board) = nullptr;
  // At the end, whoever is worth more wins.
  int (*worth)(const Board& board, Seat seat) = nullptr;
};

extern const Ruleset tic_tac_toe;
extern const Ruleset poker;

// Null if there is none.
[[nodiscard]] const Ruleset* find_game(std::string_view name);

}  // namespace mythtrail::geogame
