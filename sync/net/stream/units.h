// What the parts of a stream count in.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace mythtrail::sync::stream {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

// A segment is a piece of the stream. Each time it is sent, it is in a datagram with a new number, so an
// acknowledgement always says which copy came.
enum class SegmentNumber : std::int64_t {};
enum class DatagramNumber : std::int64_t {};

template <typename Number>
concept Numbered = std::same_as<Number, SegmentNumber> || std::same_as<Number, DatagramNumber>;

template <Numbered Number>
constexpr std::int64_t operator-(Number later, Number earlier) {
  return static_cast<std::int64_t>(later) - static_cast<std::int64_t>(earlier);
}

template <Numbered Number>
constexpr Number operator+(Number number, std::int64_t steps) {
  return Number{static_cast<std::int64_t>(number) + steps};
}

// Only the low 16 bits of a number travel. This is the number nearest to `known` that has them.
template <Numbered Number>
constexpr Number nearest(std::uint16_t low_bits, Number known) {
  return known + static_cast<std::int16_t>(low_bits - static_cast<std::uint16_t>(known));
}

// No more segments, and no more datagrams, are unacknowledged at once. So `nearest` is never wrong.
inline constexpr std::int64_t longest_flight = 16'384;

struct Rate {
  double bytes_per_second = 0;

  static Rate of(std::uint64_t bytes, Duration time) {
    return {static_cast<double>(bytes) / std::chrono::duration<double>(time).count()};
  }
  [[nodiscard]] std::uint64_t bytes_in(Duration time) const {
    return static_cast<std::uint64_t>(bytes_per_second * std::chrono::duration<double>(time).count());
  }
  [[nodiscard]] Duration time_for(std::size_t bytes) const {
    return std::chrono::round<Duration>(
        std::chrono::duration<double>(static_cast<double>(bytes) / bytes_per_second));
  }

  Rate operator*(double gain) const { return {bytes_per_second * gain}; }
  auto operator<=>(const Rate&) const = default;
};

}  // namespace mythtrail::sync::stream
