#include "client/ui/mailbox.h"

#include <new>

namespace mythtrail::ui {
namespace {

// An exception that left the job's thread would end the program, so it is thrown again on the screen's.
Reply reply_of(const Task::Job& job, const std::stop_token& stop) {
  try {
    return job(stop);
  } catch (const std::bad_alloc&) {
    return [] { throw std::bad_alloc(); };
  }
}

}  // namespace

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
  bool short_of_memory = false;
  for (const Reply& reply : replies) {
    try {
      reply();
    } catch (const std::bad_alloc&) {
      short_of_memory = true;
    }
  }
  if (short_of_memory) throw std::bad_alloc();
  return !replies.empty();
}

Task::Task(Mailbox& mailbox, Job job)
    : running_(std::make_shared<bool>(true)),
      thread_(
          [&mailbox, job = std::move(job), running = std::weak_ptr(running_)](const std::stop_token& stop) {
            mailbox.post([&mailbox, running, reply = reply_of(job, stop)] {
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
