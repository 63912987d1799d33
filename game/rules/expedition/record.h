// A run as it is stored and sent, and playing it again.
#pragma once

#include "base/bytes.h"
#include "game/rules/expedition/run.h"

namespace mythtrail::expedition {

// More than seven fights of the greatest length can take.
inline constexpr std::size_t max_steps = 8192;

// A pb::ExpeditionRecord.
[[nodiscard]] Bytes record_of(const Run& run);

// Plays a record again, a step at a time, and trusts nothing in it. A step costs at most one turn of an
// enemy.
class Replay {
 public:
  // The error is `too_new` for the record of any other version.
  [[nodiscard]] static Result<Replay> of(ByteView record);

  [[nodiscard]] bool done() const { return run_.steps().size() == steps_.size(); }
  // Takes up to `steps` more, and fails at one that is against the rules.
  Result<> advance(std::size_t steps = max_steps);
  [[nodiscard]] const Run& run() const { return run_; }

 private:
  Replay(Run run, std::vector<Step> steps) : run_(std::move(run)), steps_(std::move(steps)) {}

  Run run_;
  std::vector<Step> steps_;
};

// All at once.
[[nodiscard]] Result<Run> replayed(ByteView record);

}  // namespace mythtrail::expedition
