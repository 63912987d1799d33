#include "sync/system/no_room.h"

namespace mythtrail::sync {

bool means_no_room(const std::error_code& error) {
  return error.value() == ENOSPC || error.value() == EDQUOT;
}

}  // namespace mythtrail::sync
