// Where in its file a MachineLock is. All systems agree on this, since they may share a folder.
#pragma once

#include "base/rng.h"

namespace mythtrail::sync {

// The bytes from 1 to this one stand for machines. Old lock servers count in 32 bits.
inline constexpr std::uint32_t last_machine_byte = 1 << 30;

inline std::uint32_t byte_of_machine(std::string_view name) {
  return static_cast<std::uint32_t>(1 + Rng::from(name).next() % last_machine_byte);
}

}  // namespace mythtrail::sync
