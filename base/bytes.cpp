#include "base/bytes.h"

#include <fmt/format.h>

#include <charconv>
#include <span>

namespace mythtrail {

std::string to_hex(ByteView bytes) {
  const std::span numbers(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  return fmt::format("{:02x}", fmt::join(numbers, ""));
}

std::optional<Bytes> from_hex(std::string_view text) {
  if (text.size() % 2 != 0) return std::nullopt;
  Bytes bytes;
  for (const char* pair = text.data(); pair != text.data() + text.size(); pair += 2) {
    std::uint8_t byte = 0;
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return std::nullopt;
    bytes.push_back(static_cast<char>(byte));
  }
  return bytes;
}

}  // namespace mythtrail
