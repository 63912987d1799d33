#pragma once

#include <optional>
#include <vector>

#include "game/rules/ai/computer.h"
#include "game/rules/ai/tree.h"

namespace mythtrail::ai {

// Grows one tree for each core, takes the option that they visited most, and keeps what lies below it.
class Search {
 public:
  Search(const Level& level, std::uint64_t seed) : level_(level), rng_(seed) {}

  [[nodiscard]] fight::Move choose(const fight::View& view, const Means& means);
  [[nodiscard]] Effort effort() const;

 private:
  [[nodiscard]] fight::Move best_option(const fight::View& view, const Means& means);
  void grow(const fight::View& view, const Means& means, int iterations);

  Level level_;
  Rng rng_;
  std::vector<Tree> trees_;
  std::optional<fight::View> expected_;  // What the last move leads to, unless chance has a say.
  std::optional<fight::Move> planned_;   // The option for which the last move was a sacrifice.
};

}  // namespace mythtrail::ai
