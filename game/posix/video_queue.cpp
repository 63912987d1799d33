#include "game/posix/video_queue.h"

#include "base/out_of_memory.h"

namespace mythtrail::posix {

VideoQueue::VideoQueue(const Watch& watch, std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this, watch](const std::stop_token& stop) {
        const Result<> filled = catching_out_of_memory([&] { return fill(watch, stop); });
        if (filled) return;
        const std::lock_guard lock(mutex_);
        fault_ = filled.error();
        wake_();
      }) {}

std::optional<double> VideoQueue::next_at() const {
  const std::lock_guard lock(mutex_);
  return frames_.empty() ? std::nullopt : std::optional(frames_.front().at);
}

VideoFrame VideoQueue::take() {
  const std::lock_guard lock(mutex_);
  VideoFrame frame = std::move(frames_.front());
  frames_.pop_front();
  taken_.notify_one();
  return frame;
}

std::optional<Error> VideoQueue::fault() const {
  const std::lock_guard lock(mutex_);
  return frames_.empty() ? fault_ : std::nullopt;
}

Result<> VideoQueue::fill(const Watch& watch, const std::stop_token& stop) {
  constexpr std::size_t most_frames = 4;
  VideoFeed feed;
  MT_TRY(feed.open(watch));
  while (!stop.stop_requested()) {
    VideoFrame frame;
    MT_ASSIGN(const bool more, feed.next(frame, stop));
    if (!more) break;
    {
      std::unique_lock lock(mutex_);
      taken_.wait(lock, stop, [&] { return watch.source.live() || frames_.size() < most_frames; });
      if (frames_.size() == most_frames) frames_.pop_front();
      frames_.push_back(std::move(frame));
    }
    wake_();
  }
  return {};
}

}  // namespace mythtrail::posix
