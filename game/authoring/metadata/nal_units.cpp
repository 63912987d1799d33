#include "game/authoring/metadata/nal_units.h"

#include <algorithm>
#include <array>

#include "game/authoring/metadata/cursor.h"

namespace mythtrail::metadata {
namespace {

constexpr std::size_t hevc_fixed_bytes = 22;  // Of its setup. The last gives the width of a length.

// Where decoding may begin, 3D packing, orientation, and three about brightness.
constexpr auto shown_messages = std::to_array<std::size_t>({6, 45, 47, 137, 144, 147});

// Inside a unit, a 3 follows any two zeros that could otherwise begin a start code.
Bytes unescaped(ByteView bytes) {
  Bytes plain;
  for (int zeros = 0; const char byte : bytes) {
    if (zeros < 2 || byte != 3) plain += byte;
    zeros = byte == 0 ? zeros + 1 : 0;
  }
  return plain;
}

Bytes escaped(ByteView plain) {
  Bytes bytes;
  for (const char byte : plain) {
    if (static_cast<std::uint8_t>(byte) <= 3 && bytes.ends_with(ByteView("\0\0", 2))) bytes += '\3';
    bytes += byte;
  }
  return bytes;
}

// A unit of supplemental (SEI) messages with only those that bear on the picture. Empty if none does.
Bytes with_shown_messages(ByteView unit, std::size_t header_bytes) {
  const Bytes messages = unescaped(unit.substr(std::min(header_bytes, unit.size())));
  Bytes kept;
  for (Cursor cursor(messages); cursor.rest().size() > 1;) {
    const ByteView from = cursor.rest();
    const std::size_t type = cursor.laced();
    cursor.take(cursor.laced());
    if (!cursor.overrun() && std::ranges::count(shown_messages, type) > 0)
      kept += from.substr(0, from.size() - cursor.rest().size());
  }
  return kept.empty() ? kept : Bytes(unit.substr(0, header_bytes)) + escaped(kept + '\x80');
}

// Empty if none of it is needed, as with filler and the types that are left to each maker.
Bytes needed_of_unit(Codec codec, ByteView unit) {
  const std::size_t header = from_big_endian(unit.substr(0, 1));
  if (codec == Codec::h264) {
    const std::size_t type = header & 0x1F;
    if (type == 6) return with_shown_messages(unit, 1);
    return Bytes(type == 0 || type == 12 || type > 21 ? ByteView() : unit);
  }
  const std::size_t type = header >> 1 & 0x3F;
  if (type == 39 || type == 40) return with_shown_messages(unit, 2);
  return Bytes(type > 37 ? ByteView() : unit);
}

// Moves one unit from `cursor` to `kept`, and returns whether any of it was needed.
bool pass_unit(Codec codec, std::size_t length_bytes, Cursor& cursor, Bytes& kept) {
  const Bytes unit = needed_of_unit(codec, cursor.take(cursor.number(length_bytes)));
  if (!unit.empty()) kept.append(to_big_endian(unit.size(), length_bytes)).append(unit);
  return !unit.empty();
}

}  // namespace

std::optional<Bytes> strip_nal_units(Codec codec, ByteView setup, ByteView packet) {
  const std::size_t width_at = codec == Codec::h264 ? 4 : hevc_fixed_bytes - 1;
  if (setup.size() <= width_at) return std::nullopt;
  const std::size_t length_bytes = (setup[width_at] & 3) + 1;
  Bytes kept;
  Cursor cursor(packet);
  while (!cursor.rest().empty()) pass_unit(codec, length_bytes, cursor, kept);
  return cursor.overrun() ? std::nullopt : std::optional(std::move(kept));
}

// After its fixed part come lists of units, each with a type and a count.
std::optional<Bytes> strip_hevc_setup(ByteView setup) {
  Cursor cursor(setup);
  const Bytes fixed(cursor.take(hevc_fixed_bytes));
  Bytes lists;
  std::size_t list_count = 0;
  for (std::size_t left = cursor.number(1); left > 0; --left) {
    const ByteView type = cursor.take(1);
    Bytes units;
    std::size_t unit_count = 0;
    for (std::size_t unread = cursor.number(2); unread > 0; --unread)
      unit_count += pass_unit(Codec::hevc, 2, cursor, units) ? 1 : 0;
    if (unit_count == 0) continue;
    lists.append(type).append(to_big_endian(unit_count, 2)).append(units);
    ++list_count;
  }
  if (cursor.overrun()) return std::nullopt;
  return fixed + to_big_endian(list_count, 1) + lists;
}

}  // namespace mythtrail::metadata
