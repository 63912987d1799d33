#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "game/platform/video.h"

namespace mythtrail::platform {

// A VideoFeed on a thread of its own, for a caller that must not wait. It holds a few frames: beyond them a
// file waits, and a live source loses the oldest.
class VideoQueue {
 public:
  // `wake` is called on that thread after each frame, and after a failure.
  VideoQueue(const Watch& watch, std::function<void()> wake);

  // The time of the frame that take() would give.
  [[nodiscard]] std::optional<double> next_at() const;
  // Only after next_at() has had a value.
  VideoFrame take();
  // Why no more frames come, once all have been taken.
  [[nodiscard]] std::optional<Error> fault() const;

 private:
  Result<> fill(const Watch& watch, const std::stop_token& stop);

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable_any taken_;
  std::deque<VideoFrame> frames_;
  std::optional<Error> fault_;
  std::jthread thread_;
};

}  // namespace mythtrail::platform
