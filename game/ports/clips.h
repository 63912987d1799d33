// Video clips. They come from other players, so a decoder that fails on one costs only that clip.
#pragma once

#include "base/bytes.h"
#include "game/ports/speech.h"

namespace mythtrail::ports {

struct ClipFrame {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // Row by row and upright, each 0xFFRRGGBB.
  double at = 0;                      // Seconds from the start.
  double clip_length = 0;
};

// Whether a quest's file is a clip, by the end of its name.
[[nodiscard]] bool is_clip(std::string_view name);

// A clip that is being played. Ask one thing at a time, and drop the task before the clip.
class Clip {
 public:
  virtual ~Clip() = default;

  // Goes back to the start. The sound has no samples if the clip has none, or it is not wanted.
  [[nodiscard]] virtual Task rewind(bool with_sound, Callback<Sound> done) = 0;
  // The next frame, after passing over some that were due before the second `due`. Empty after the last.
  [[nodiscard]] virtual Task next_frame(double due, Callback<std::optional<ClipFrame>> done) = 0;
};

// A file that is cut off, too long or of another kind is refused when it is first asked for something.
class Clips {
 public:
  virtual ~Clips() = default;

  [[nodiscard]] virtual std::unique_ptr<Clip> open(Bytes file) = 0;
  [[nodiscard]] virtual Task first_frame(Bytes file, Callback<ClipFrame> done) = 0;
};

}  // namespace mythtrail::ports
