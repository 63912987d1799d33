#pragma once

#include <atomic>
#include <chrono>
#include <functional>

namespace mythtrail::ai {

// What the caller lends a search, which has no thread or clock of its own. The default is one core, no time
// cap and no way to cancel.
struct Means {
  // The search grows one tree for each.
  int cores = 1;
  // Calls job(0) to job(count - 1), side by side, and returns when all have. Without it they run in turn, and
  // the same move comes out.
  std::function<void(int count, const std::function<void(int)>& job)> run_side_by_side;
  // Called from every job. Without it a level's time cap does not hold.
  std::function<std::chrono::steady_clock::time_point()> now;
  // Once another thread sets it, the search returns its best move so far.
  const std::atomic<bool>* cancelled = nullptr;
};

}  // namespace mythtrail::ai
