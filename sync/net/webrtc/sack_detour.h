// usrsctp 0.9.5 has a fast path for an acknowledgement (SACK) without gaps, which fails to restart the timer
// for repeats. So that timer runs out in the middle of a healthy transfer, takes any packet that is a little
// late for lost, and shuts the window. Its other path does restart it.
#pragma once

#include "base/bytes.h"

namespace mythtrail::sync {

// If an SCTP packet begins with a SACK without gaps, the same with one gap that is empty. usrsctp skips that
// gap, and takes the other path.
std::optional<Bytes> with_empty_gap(ByteView packet);

}  // namespace mythtrail::sync
