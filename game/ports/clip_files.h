// A clip on its way into a quest. For playing one, see clips.h.
#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::ports {

// Both refuse a file that is cut off, too long or of another kind.
class ClipFiles {
 public:
  virtual ~ClipFiles() = default;

  // Whether its first frame can be shown.
  virtual Result<> check(ByteView file) = 0;
  // Its picture and sound as they were coded, in a new file that holds nothing else. The same file always
  // gives the same bytes.
  virtual Result<Bytes> strip(ByteView file) = 0;
};

}  // namespace mythtrail::ports
