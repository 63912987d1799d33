#include "game/posix/cores.h"

#include <algorithm>
#include <thread>
#include <vector>

namespace mythtrail::posix {

ai::Means cores(int count) {
  return {count, [](int jobs, const std::function<void(int)>& job) {
            std::vector<std::jthread> others;
            for (int index = 1; index < jobs; ++index) others.emplace_back(std::cref(job), index);
            job(0);
          }};
}

ai::Means all_cores() {
  ai::Means means = cores(std::max(1, static_cast<int>(std::thread::hardware_concurrency())));
  means.now = [] { return std::chrono::steady_clock::now(); };
  return means;
}

}  // namespace mythtrail::posix
