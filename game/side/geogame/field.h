// The ground that a geogame is played on: its players, its places, and the time it takes to get between them.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/rules/geo/point.h"

namespace mythtrail::geogame {

// A span of the game's time, or the time since its start.
using Millis = std::chrono::milliseconds;

[[nodiscard]] inline double seconds_in(Millis time) {
  return std::chrono::duration<double>(time).count();
}

// X comes first whenever two things happen in the same millisecond.
enum class Seat : std::uint8_t { x, o };
inline constexpr std::array both_seats{Seat::x, Seat::o};

[[nodiscard]] constexpr Seat rival_of(Seat seat) {
  return seat == Seat::x ? Seat::o : Seat::x;
}

template <typename T>
struct PerSeat {
  T x{};
  T o{};

  constexpr T& operator[](Seat seat) { return seat == Seat::x ? x : o; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::x ? x : o; }
  bool operator==(const PerSeat&) const = default;
};

// An index into Layout::places. People count from 1.
using Place = std::uint8_t;
inline constexpr Place most_places = 9;
// Where both players set out. Nothing can be done there.
inline constexpr Place start_place = most_places;

inline constexpr double walking_speed = 1.3;  // Metres a second.
inline constexpr double farthest_metres = 100'000;
inline constexpr double slowest_speed = 0.01;
inline constexpr double fastest_speed = 1000;
inline constexpr Millis longest_sync = std::chrono::hours(1);

struct Layout {
  std::vector<geo::Offset> places;
  geo::Offset start;
  PerSeat<double> speeds{walking_speed, walking_speed};

  [[nodiscard]] geo::Offset at(Place place) const { return place == start_place ? start : places.at(place); }
  bool operator==(const Layout&) const = default;
};

[[nodiscard]] double metres_apart(geo::Offset a, geo::Offset b);

// Of walkers who set out from `start`.
[[nodiscard]] Layout layout_at(geo::Point start, std::span<const geo::Point> places);

inline constexpr int usual_gap_metres = 30;
// Nine places in a square or five in a ring, `gap` metres apart and just north of the start.
[[nodiscard]] Layout usual_layout(std::size_t places, double gap);

// The two places that lie closest together, of at least two.
struct ClosestPair {
  Place first = 0;
  Place second = 0;
  double metres = 0;
};
[[nodiscard]] ClosestPair closest_pair(const Layout& layout);

// Why nothing can be played on `layout`. What else takes a Layout needs one that passes.
Result<> check(const Layout& layout, std::size_t places);

// How near a receiver must put a player to a place. Even with the worst fix, no two places are within reach.
[[nodiscard]] double arrival_radius(const Layout& layout);

// The walk of `metres` at `speed`, which takes at least a millisecond.
[[nodiscard]] Millis walking_time(double metres, double speed);

}  // namespace mythtrail::geogame
