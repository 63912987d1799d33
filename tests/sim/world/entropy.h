// Every key and nonce that the engine makes comes from here.
#pragma once

#include "base/bytes.h"
#include "base/rng.h"

namespace mythtrail::sim {

// The generator behind libsodium, from the first call on. Assign to it to make the engine repeat itself.
Rng& entropy();

Bytes noise(Rng& rng, std::size_t size);

// Flips one bit, if there is one.
void flip_a_bit(Rng& rng, Bytes& bytes);

template <typename List>
auto& any_of(Rng& rng, List& list) {
  return *std::next(list.begin(), rng.below(static_cast<std::uint32_t>(list.size())));
}

}  // namespace mythtrail::sim
