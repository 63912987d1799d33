// Protocol Buffers messages as lists of fields, with no schema.
#pragma once

#include <protozero/types.hpp>

#include <functional>
#include <vector>

#include "base/bytes.h"
#include "base/rng.h"

namespace mythtrail::fuzz {

using WireType = protozero::pbf_wire_type;

struct Field {
  std::uint32_t tag = 1;
  Bytes bytes;
  WireType type = WireType::length_delimited;
  std::uint64_t number = 0;  // For the other types.
};

// Empty if it is no message.
[[nodiscard]] std::vector<Field> fields_of(ByteView message);
[[nodiscard]] Bytes message_of(const std::vector<Field>& fields);

// Changes, drops, repeats, moves or adds one field at any depth and keeps all lengths right, which changing
// bytes blindly seldom does. `scramble` changes a value that is no message.
[[nodiscard]] Bytes mutate_message(ByteView message, Rng& rng,
                                   const std::function<Bytes(ByteView)>& scramble);

}  // namespace mythtrail::fuzz
