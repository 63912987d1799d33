// Cameras, streams and video files. As with clips, helpers do the work: mythtrail-media decodes with FFmpeg,
// and mythtrail-motion finds movement with OpenCV. Frames pass through pipes, and none is stored or sent.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "game/ports/camera.h"
#include "game/posix/child_process.h"

namespace mythtrail::posix {

using ports::VideoFrame;
using ports::VideoSource;
using ports::Watch;

// A source's frames in order.
class VideoFeed {
 public:
  Result<> open(const Watch& watch);
  // Waits for the next frame, and returns false after a file's last. Handing in the same frame again saves
  // allocating its pixels. A live source that fails, ends or falls silent gives an error within 10 seconds,
  // and `stop` gives one at once.
  Result<bool> next(VideoFrame& frame, const std::stop_token& stop = {});

  // The helpers' process ids, for measuring them.
  [[nodiscard]] std::vector<int> processes() const;

 private:
  [[nodiscard]] bool read_frame(VideoFrame& frame) const;
  [[nodiscard]] bool read_movement(crowd::Movement& movement) const;

  Watch watch_;
  ChildProcess decoder_;
  ChildProcess motion_;
};

}  // namespace mythtrail::posix
