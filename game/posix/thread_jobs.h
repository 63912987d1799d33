#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "game/ports/jobs.h"
#include "game/posix/poller.h"

namespace mythtrail::posix {

// Each job has a thread at once, since many only wait for a helper. Threads are used again: one that has laid
// out text keeps its fonts.
class ThreadJobs final : public ports::Jobs {
 public:
  // A reply wakes `poller`.
  explicit ThreadJobs(const Poller& poller) : poller_(poller) {}

  void post(ports::Reply reply) override;

 private:
  std::unique_ptr<ports::Activity> run(Slice slice) override;
  std::vector<ports::Reply> take_posted() override;
  void serve(const std::stop_token& closing);

  const Poller& poller_;
  std::mutex mutex_;
  std::vector<ports::Reply> posted_;
  std::condition_variable_any queued_;
  std::deque<std::packaged_task<void()>> queue_;
  std::size_t unfinished_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace mythtrail::posix
