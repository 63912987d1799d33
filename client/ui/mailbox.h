// How work leaves the screen's thread, and how its results come back.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace mythtrail::ui {

// Runs on the screen's thread, between frames.
using Reply = std::function<void()>;

class Mailbox {
 public:
  // From any thread.
  void post(Reply reply);
  // Waits up to `patience` for a reply to be posted.
  void wait(std::chrono::milliseconds patience);
  // Runs the replies posted so far, and returns whether there were any.
  bool deliver();
  // Whether the reply of a Task has yet to be delivered.
  [[nodiscard]] bool expects_reply() const { return tasks_ > 0; }

 private:
  friend class Task;

  int tasks_ = 0;  // Only the screen's thread counts them.
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<Reply> replies_;
};

// A job on a thread of its own. Destroying or replacing the task asks the job to stop, waits for it, and
// drops its reply. So a screen that keeps the task as its last member may capture `this` in both.
class Task {
 public:
  using Job = std::function<Reply(const std::stop_token& stop)>;

  Task() = default;
  Task(Mailbox& mailbox, Job job);

  // Until its reply begins to run.
  [[nodiscard]] bool running() const { return running_ && *running_; }

 private:
  std::shared_ptr<bool> running_;
  std::jthread thread_;
};

}  // namespace mythtrail::ui
