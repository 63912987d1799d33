// Taking a space off the disk.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

// Erases a space and leaves no trace.
void erase_space(Store& store, const Space& space);

}  // namespace mythtrail::sync
