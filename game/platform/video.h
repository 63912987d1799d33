// Cameras, streams and video files. As with clips, helpers do the work: mythtrail-media decodes with FFmpeg,
// and mythtrail-motion finds movement with OpenCV. Frames pass through pipes, and none is stored or sent.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "game/platform/child_process.h"
#include "game/side/crowd/movement.h"

namespace mythtrail::platform {

// Only the player names one. A quest never does, so nothing that syncs can open a camera or a connection.
struct VideoSource {
  enum class Kind : std::uint8_t { camera, stream, file };

  // "camera", "camera:1", "camera:PATH" or "/dev/video1"; an address that begins with rtsp://, http://,
  // https://, tcp:// or udp://; or else a file, which is looked for from `folder`.
  static Result<VideoSource> parse(std::string_view text, const std::filesystem::path& folder = {});

  // For messages, without anything that could be a password.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool live() const { return kind != Kind::file; }
  bool operator==(const VideoSource&) const = default;

  Kind kind = Kind::camera;
  std::string where = "/dev/video0";
};

struct Watch {
  VideoSource source;
  int longest_side = 800;  // Larger frames are scaled down. At most 1280.
  bool loop = false;       // A file begins again at its end.
  bool movement = false;
};

struct VideoFrame {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // Row by row, upright and not mirrored, each 0xFFRRGGBB.
  double at = 0;                      // Seconds. It never goes back.
  crowd::Movement movement;           // Since the frame before, if it was asked for.
};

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

}  // namespace mythtrail::platform
