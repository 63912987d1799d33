// The two messages of a stream. docs/streams.md has their bytes.
#pragma once

#include <variant>
#include <vector>

#include "base/bytes.h"

namespace mythtrail::sync::stream {

// With no bytes it is a probe, which only asks for an acknowledgement.
struct Data {
  static constexpr std::size_t header_bytes = 5;

  std::uint16_t number = 0;
  std::uint16_t segment = 0;
  ByteView bytes;
};

// The datagrams that have come, newest first.
struct Acknowledgement {
  static constexpr std::size_t most_spans = 128;

  struct Span {
    std::uint16_t first = 0;
    std::uint16_t last = 0;
  };
  std::vector<Span> spans;
};

using Datagram = std::variant<Data, Acknowledgement>;

// Each replaces what `bytes` held.
void encode(const Data& data, Bytes& bytes);
void encode(const Acknowledgement& acknowledgement, Bytes& bytes);
std::optional<Datagram> decode(ByteView bytes);
bool is_data(ByteView bytes);

void append_uint16(std::uint16_t value, Bytes& bytes);
std::uint16_t uint16_at(ByteView bytes, std::size_t offset);

}  // namespace mythtrail::sync::stream
