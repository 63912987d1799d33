#include "sync/net/stream/datagram.h"

namespace mythtrail::sync::stream {
namespace {

constexpr char data_kind = 'D';
constexpr char acknowledgement_kind = 'A';
constexpr std::size_t span_bytes = 4;

}  // namespace

void append_uint16(std::uint16_t value, Bytes& bytes) {
  bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::uint16_t uint16_at(ByteView bytes, std::size_t offset) {
  return static_cast<std::uint8_t>(bytes[offset]) << 8 | static_cast<std::uint8_t>(bytes[offset + 1]);
}

void encode(const Data& data, Bytes& bytes) {
  bytes = data_kind;
  append_uint16(data.number, bytes);
  append_uint16(data.segment, bytes);
  bytes += data.bytes;
}

void encode(const Acknowledgement& acknowledgement, Bytes& bytes) {
  bytes = acknowledgement_kind;
  for (const auto& [first, last] : acknowledgement.spans) {
    append_uint16(first, bytes);
    append_uint16(last, bytes);
  }
}

bool is_data(ByteView bytes) {
  return bytes.starts_with(data_kind) && bytes.size() >= Data::header_bytes;
}

std::optional<Datagram> decode(ByteView bytes) {
  if (is_data(bytes)) return Data{uint16_at(bytes, 1), uint16_at(bytes, 3), bytes.substr(Data::header_bytes)};

  if (!bytes.starts_with(acknowledgement_kind)) return std::nullopt;
  bytes.remove_prefix(1);
  if (bytes.size() % span_bytes != 0 || bytes.size() / span_bytes > Acknowledgement::most_spans)
    return std::nullopt;
  Acknowledgement acknowledgement;
  for (; !bytes.empty(); bytes.remove_prefix(span_bytes))
    acknowledgement.spans.push_back({uint16_at(bytes, 0), uint16_at(bytes, 2)});
  return acknowledgement;
}

}  // namespace mythtrail::sync::stream
