// The one way in for changes made elsewhere, from a peer or from a bundle.
#pragma once

#include "sync/store/pieces.h"

namespace mythtrail::sync {

namespace pb {
class Run;
}

struct Intake {
  enum class Outcome : std::uint8_t {
    stored,    // Now or earlier.
    too_soon,  // It is genuine, but what comes before it is not here.
    unwanted,  // It is from a space that is not kept here, or is work that the owner has rejected.
    no_room,   // It would wait, and is past the quota for that.
  };
  Outcome outcome = Outcome::stored;
  LogId log;
  Point head;
  std::uint64_t new_changes = 0;
};

// Checks a run, and stores and folds what is new in it. On an error nothing is written.
Result<Intake> take_run(Store& store, const pb::Run& run);

// Whether fetching this head would add something that counts or waits.
[[nodiscard]] bool lacks_head(Store& store, const Log& log, const Point& head);

// A device keeps its own home and those of its groups' members. A relay keeps any.
[[nodiscard]] bool keeps_home_of(Store& store, const PlayerId& player);

}  // namespace mythtrail::sync
