#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "game/posix/video.h"

namespace mythtrail::posix {

// A VideoFeed on a thread of its own.
class VideoQueue final : public ports::Video {
 public:
  // `wake` is called on that thread after each frame, and after a failure.
  VideoQueue(const Watch& watch, std::function<void()> wake);

  [[nodiscard]] std::optional<double> next_at() const override;
  VideoFrame take() override;
  [[nodiscard]] std::optional<Error> fault() const override;

 private:
  Result<> fill(const Watch& watch, const std::stop_token& stop);

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable_any taken_;
  std::deque<VideoFrame> frames_;
  std::optional<Error> fault_;
  std::jthread thread_;
};

}  // namespace mythtrail::posix
