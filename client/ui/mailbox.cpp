#include "client/ui/mailbox.h"

namespace mythtrail::ui {

void Mailbox::post(Reply reply) {
  const std::lock_guard lock(mutex_);
  replies_.push_back(std::move(reply));
  posted_.notify_one();
}

void Mailbox::wait(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  posted_.wait_for(lock, patience, [this] { return !replies_.empty(); });
}

bool Mailbox::deliver() {
  std::vector<Reply> replies;
  {
    const std::lock_guard lock(mutex_);
    replies.swap(replies_);
  }
  for (const Reply& reply : replies) reply();
  return !replies.empty();
}

Task::Task(Mailbox& mailbox, Job job)
    : running_(std::make_shared<bool>(true)),
      thread_(
          [&mailbox, job = std::move(job), running = std::weak_ptr(running_)](const std::stop_token& stop) {
            mailbox.post([&mailbox, running, reply = job(stop)] {
              --mailbox.tasks_;
              const auto wanted = running.lock();
              if (!wanted) return;
              *wanted = false;
              if (reply) reply();
            });
          }) {
  ++mailbox.tasks_;
}

}  // namespace mythtrail::ui
