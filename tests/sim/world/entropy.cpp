#include "tests/sim/world/entropy.h"

#include <sodium.h>

#include "sync/crypto/primitives.h"

namespace mythtrail::sim {
namespace {

Rng sodiums_generator;

}  // namespace

Rng& entropy() {
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; },
      .random = [] { return static_cast<std::uint32_t>(sodiums_generator.next()); },
      .buf = [](void* into,
                std::size_t size) { noise(sodiums_generator, size).copy(static_cast<char*>(into), size); }};
  randombytes_set_implementation(&seeded);
  sync::start_sodium();  // Starting draws from it, and must not do so in the middle of the first seed.
  return sodiums_generator;
}

Bytes noise(Rng& rng, std::size_t size) {
  Bytes bytes;
  while (bytes.size() < size) bytes += sync::big_endian(rng.next()).view();
  bytes.resize(size);
  return bytes;
}

void flip_a_bit(Rng& rng, Bytes& bytes) {
  if (bytes.empty()) return;
  char& byte = any_of(rng, bytes);
  byte = static_cast<char>(byte ^ (1 << rng.below(8)));
}

}  // namespace mythtrail::sim
