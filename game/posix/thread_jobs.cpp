#include "game/posix/thread_jobs.h"

#include <utility>

namespace mythtrail::posix {

namespace {

struct RunningJob final : ports::Activity {
  RunningJob() = default;
  RunningJob(const RunningJob&) = delete;
  RunningJob& operator=(const RunningJob&) = delete;
  ~RunningJob() override {
    stop.request_stop();
    if (ended.valid()) ended.wait();
  }

  std::stop_source stop;
  std::future<void> ended;
};

}  // namespace

void ThreadJobs::post(ports::Reply reply) {
  const std::lock_guard lock(mutex_);
  posted_.push_back(std::move(reply));
  poller_.wake();
}

std::unique_ptr<ports::Activity> ThreadJobs::run(Slice slice) {
  auto job = std::make_unique<RunningJob>();
  std::packaged_task<void()> task(
      [slice = std::move(slice), stop = job->stop.get_token()]() mutable noexcept {
        // What the job owns is gone by the time that its end is known.
        const Slice own = std::move(slice);
        for (bool done = own(stop); !done && !stop.stop_requested();) done = own(stop);
      });
  const std::lock_guard lock(mutex_);
  if (unfinished_ == threads_.size())
    threads_.emplace_back([this](const std::stop_token& closing) { serve(closing); });
  job->ended = queue_.emplace_back(std::move(task)).get_future();
  ++unfinished_;
  queued_.notify_one();
  return job;
}

std::vector<ports::Reply> ThreadJobs::take_posted() {
  const std::lock_guard lock(mutex_);
  return std::exchange(posted_, {});
}

void ThreadJobs::serve(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (queued_.wait(lock, closing, [this] { return !queue_.empty(); })) {
    std::packaged_task<void()> task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
    lock.lock();
    --unfinished_;
  }
}

}  // namespace mythtrail::posix
