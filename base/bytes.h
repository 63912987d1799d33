#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mythtrail {

// Binary data is held in strings, as Protocol Buffers and SQLite hand it over.
using Bytes = std::string;
using ByteView = std::string_view;

// Lower-case hexadecimal.
std::string to_hex(ByteView bytes);
// Accepts either case. Empty if `text` is not an even number of hexadecimal digits.
std::optional<Bytes> from_hex(std::string_view text);

// `N` bytes with a meaning. `Tag` keeps a hash from being passed as a key.
template <typename Tag, std::size_t N>
struct FixedBytes {
  static constexpr std::size_t size = N;
  std::array<std::uint8_t, N> bytes{};

  // Empty unless `source` has exactly N bytes.
  static std::optional<FixedBytes> from(ByteView source) {
    if (source.size() != N) return std::nullopt;
    FixedBytes value;
    std::copy_n(source.data(), N, reinterpret_cast<char*>(value.bytes.data()));
    return value;
  }

  [[nodiscard]] ByteView view() const { return {reinterpret_cast<const char*>(bytes.data()), N}; }
  [[nodiscard]] Bytes copy() const { return Bytes(view()); }
  [[nodiscard]] std::string hex() const { return to_hex(view()); }

  bool operator==(const FixedBytes&) const = default;
  std::strong_ordering operator<=>(const FixedBytes& other) const { return view() <=> other.view(); }
};

}  // namespace mythtrail
