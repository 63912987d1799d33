// A replica as it once was, for every input to start from.
#pragma once

#include "sync/replica.h"
#include "tests/support/scratch.h"

namespace mythtrail::fuzz {

class Image {
 public:
  explicit Image(sync::Replica& replica);

  // Writes it over the copy made last time, which is closed by now.
  [[nodiscard]] std::filesystem::path fresh_copy() const;

 private:
  test::Scratch folder_;
  Bytes content_;
};

// From here on, keys and nonces follow from `seed`. So a recorded conversation fits when it is played again.
void fix_entropy(std::uint64_t seed);

}  // namespace mythtrail::fuzz
