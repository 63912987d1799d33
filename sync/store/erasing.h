// Taking a space off the disk.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

// Erases a space's rows, even on a full disk. Once that is committed, Store::wipe removes their traces.
void erase_space(Store& store, const Space& space);

}  // namespace mythtrail::sync
