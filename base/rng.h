#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace mythtrail {

// The seeded generator (SplitMix64) behind everything that two devices must agree on. Its output is part of
// the stored formats and never changes. It keeps no secrets.
class Rng {
 public:
  constexpr Rng() = default;
  constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}

  // A generator that follows from `bytes`.
  static constexpr Rng from(std::string_view bytes) {
    Rng rng(bytes.size());
    for (const char byte : bytes) rng.state_ = rng.next() ^ static_cast<std::uint8_t>(byte);
    return rng;
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  // From 0 to bound - 1, each within 2^-32 of equally likely.
  constexpr std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
  }

  // From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  constexpr bool one_in(std::uint32_t cases) { return below(cases) == 0; }

  template <typename Items>
  constexpr void shuffle(Items&& items) {
    for (auto left = static_cast<std::uint32_t>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  // Rng(rng.state()) goes on exactly as `rng` does.
  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

  bool operator==(const Rng&) const = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace mythtrail
