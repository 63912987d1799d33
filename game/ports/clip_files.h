// A clip, photo or sound on its way into a quest. For playing one, see clips.h.
#pragma once

#include <stop_token>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::ports {

// Each refuses a file that is damaged, past a limit or of another kind. The same file always gives the same
// bytes. `stop` ends the wait with an error.
class ClipFiles {
 public:
  virtual ~ClipFiles() = default;

  // Whether its first frame can be shown.
  virtual Result<> check(ByteView file, const std::stop_token& stop) = 0;
  // Its picture and sound as they were coded, in a new file that holds nothing else.
  virtual Result<Bytes> strip(ByteView file, const std::stop_token& stop) = 0;

  // A JPEG, PNG, WebP, HEIC or AVIF, written anew from its pixels: upright, in sRGB and no larger than it is
  // shown. It becomes a PNG if it was one or is transparent, and otherwise a JPEG.
  virtual Result<Bytes> convert_picture(ByteView file, const std::stop_token& stop) = 0;
  // An MP3 of one channel, written anew from its samples.
  virtual Result<Bytes> convert_sound(ByteView file, const std::stop_token& stop) = 0;
};

}  // namespace mythtrail::ports
