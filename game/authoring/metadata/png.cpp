// A PNG is a row of chunks: a length, a type, a body and a checksum.
#include <zlib.h>

#include <algorithm>
#include <array>

#include "game/authoring/metadata/big_endian.h"
#include "game/authoring/metadata/exif.h"
#include "game/authoring/metadata/formats.h"

namespace mythtrail::metadata {
namespace {

// Pixels, frames, and numbers about colour and size.
constexpr auto shown_chunks =
    std::to_array<ByteView>({"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "acTL", "fcTL", "fdAT", "gAMA", "cHRM",
                             "sRGB", "sBIT", "cICP", "mDCV", "cLLI", "bKGD", "hIST", "pHYs"});

// A picture cannot be shown without such a chunk.
bool is_critical(ByteView type) {
  return type[0] < 'a' || type[0] > 'z';
}

Bytes png_chunk(ByteView type, const Bytes& body) {
  const Bytes summed = Bytes(type) + body;
  const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size());
  return to_big_endian(body.size(), 4) + summed + to_big_endian(sum, 4);
}

}  // namespace

bool sift_png(Sieve& sieve) {
  constexpr ByteView signature = "\x89PNG\r\n\x1A\n";
  constexpr std::size_t frame_bytes = 12;  // Around the body.
  if (!sieve.rest().starts_with(signature)) return false;
  sieve.keep(signature.size());
  for (bool ended = false; !ended && !sieve.rest().empty();) {
    const ByteView rest = sieve.rest();
    const std::size_t length = from_big_endian(rest.substr(0, 4));
    if (rest.size() < frame_bytes || length > rest.size() - frame_bytes) return false;
    const ByteView type = rest.substr(4, 4);
    ended = type == "IEND";
    if (std::ranges::count(shown_chunks, type) > 0) {
      sieve.keep(frame_bytes + length);
    } else if (is_critical(type)) {
      return false;
    } else {
      const Bytes needed = type == "eXIf" ? orientation_only(rest.substr(8, length)) : Bytes();
      sieve.replace(frame_bytes + length, needed.empty() ? needed : png_chunk(type, needed));
    }
  }
  return true;
}

}  // namespace mythtrail::metadata
