// A device that costs a relay what a real one does, and its own machine far less. It has the real transport,
// handshake and frames, and a socket of its own. Its changes are sealed and signed before the clock runs. It
// opens each change that it gets, and checks that none is repeated or left out, but verifies no signature and
// has no store.
#pragma once

#include "tools/bench/relay/crowd_device.h"

namespace mythtrail::bench {

Result<std::unique_ptr<CrowdDevice>> make_light_device(const Enrolment& enrolment);

}  // namespace mythtrail::bench
