#include "tests/sim/world/story.h"

#include <ostream>

#include "sync/crypto/primitives.h"

namespace mythtrail::sim {

void Story::witness(ByteView bytes) {
  fingerprint_ = sync::hash({fingerprint_.view(), bytes});
}

void Story::add_line(const std::string& line) {
  witness(line);
  if (out_ == nullptr) return;
  const std::chrono::duration<double> time = now.time_since_epoch();
  *out_ << fmt::format("{:8.3f}  {}\n", time.count(), line) << std::flush;
}

}  // namespace mythtrail::sim
