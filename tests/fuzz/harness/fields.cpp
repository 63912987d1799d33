#include "tests/fuzz/harness/fields.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <bit>
#include <limits>

namespace mythtrail::fuzz {
namespace {

// Mostly one at which arithmetic goes wrong.
std::uint64_t awkward_number(const Field& field, Rng& rng) {
  using Limits = std::numeric_limits<double>;
  constexpr std::array reals{Limits::quiet_NaN(),
                             Limits::infinity(),
                             Limits::max(),
                             Limits::lowest(),
                             Limits::denorm_min(),
                             -1.0,
                             90.0,
                             180.0,
                             1e9};
  constexpr std::array widths{7, 8, 15, 16, 31, 31, 32, 32, 63, 63};
  if (field.type == WireType::fixed64 && rng.one_in(2))
    return std::bit_cast<std::uint64_t>(reals.at(rng.below(reals.size())));
  switch (rng.below(5)) {
    case 0:
      return field.number + rng.between(-2, 2);
    case 1:
      return rng.between(-2, 12);
    case 2:
      return field.number ^ (std::uint64_t{1} << rng.below(64));
    case 3:
      return rng.next() >> rng.below(64);
    default:
      return (std::uint64_t{1} << widths.at(rng.below(widths.size()))) - rng.below(3);
  }
}

}  // namespace

std::vector<Field> fields_of(ByteView message) {
  constexpr std::uint32_t highest_tag = 63;
  std::vector<Field> fields;
  try {
    for (protozero::pbf_reader reader(message.data(), message.size()); reader.next();) {
      if (reader.tag() > highest_tag) return {};
      Field& field = fields.emplace_back(Field{reader.tag(), "", reader.wire_type()});
      if (field.type == WireType::length_delimited) field.bytes = reader.get_bytes();
      if (field.type == WireType::varint) field.number = reader.get_uint64();
      if (field.type == WireType::fixed64) field.number = reader.get_fixed64();
      if (field.type == WireType::fixed32) field.number = reader.get_fixed32();
    }
  } catch (const protozero::exception&) {
    return {};
  }
  return fields;
}

Bytes message_of(const std::vector<Field>& fields) {
  Bytes message;
  protozero::pbf_writer writer(message);
  for (const Field& field : fields) {
    if (field.type == WireType::length_delimited) writer.add_bytes(field.tag, field.bytes);
    if (field.type == WireType::varint) writer.add_uint64(field.tag, field.number);
    if (field.type == WireType::fixed64) writer.add_fixed64(field.tag, field.number);
    if (field.type == WireType::fixed32)
      writer.add_fixed32(field.tag, static_cast<std::uint32_t>(field.number));
  }
  return message;
}

Bytes mutate_message(ByteView message, Rng& rng, const std::function<Bytes(ByteView)>& scramble) {
  std::vector<Field> fields = fields_of(message);
  if (fields.empty() && !(message.empty() && rng.one_in(2))) return scramble(message);
  const auto any = [&] { return fields.begin() + rng.below(fields.size()); };
  switch (fields.empty() ? 0 : rng.below(20)) {
    case 0:
      fields.push_back(
          {1 + rng.below(16), "", rng.one_in(2) ? WireType::varint : WireType::length_delimited, 1});
      break;
    case 1:
      fields.erase(any());
      break;
    case 2: {
      const Field copy = *any();
      fields.insert(any(), copy);
      break;
    }
    case 3:
      std::iter_swap(any(), any());
      break;
    case 4:
      any()->tag = 1 + rng.below(16);
      break;
    default:
      if (Field& field = *any(); field.type == WireType::length_delimited) {
        field.bytes = mutate_message(field.bytes, rng, scramble);
      } else {
        field.number = awkward_number(field, rng);
      }
  }
  return message_of(fields);
}

}  // namespace mythtrail::fuzz
