#include "sync/system/port_reuse.h"

namespace mythtrail::sync {

bool listeners_reuse_address() {
  return false;
}

}  // namespace mythtrail::sync
