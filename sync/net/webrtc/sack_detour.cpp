#include "sync/net/webrtc/sack_detour.h"

#include <usrsctp.h>

#include <cstring>

namespace mythtrail::sync {
namespace {

// The beginning of such a packet, in network byte order: see RFC 9260, 3.1 and 3.3.4.
struct SackPacket {
  std::uint32_t ports;
  std::uint32_t verification_tag;
  std::uint32_t checksum;
  std::uint8_t chunk_type;
  std::uint8_t chunk_flags;
  std::uint16_t chunk_bytes;
  std::uint32_t acknowledged;
  std::uint32_t window;
  std::uint16_t gaps;
  std::uint16_t duplicates;
};

constexpr std::uint8_t sack_chunk_type = 3;
constexpr ByteView gap_from_2_to_1("\0\2\0\1", 4);

}  // namespace

std::optional<Bytes> with_empty_gap(ByteView packet) {
  SackPacket start{};
  if (packet.size() < sizeof start) return std::nullopt;
  std::memcpy(&start, packet.data(), sizeof start);
  if (start.chunk_type != sack_chunk_type || start.gaps != 0) return std::nullopt;

  start.gaps = htons(1);
  start.chunk_bytes = htons(ntohs(start.chunk_bytes) + gap_from_2_to_1.size());
  start.checksum = 0;
  Bytes changed(packet);
  changed.insert(sizeof start, gap_from_2_to_1);
  std::memcpy(changed.data(), &start, sizeof start);
  start.checksum = usrsctp_crc32c(changed.data(), changed.size());
  std::memcpy(changed.data(), &start, sizeof start);
  return changed;
}

}  // namespace mythtrail::sync
