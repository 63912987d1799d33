#include "sync/system/no_room.h"

#include <windows.h>

namespace mythtrail::sync {

bool means_no_room(const std::error_code& error) {
  constexpr int quota_exceeded = 1295;  // ERROR_DISK_QUOTA_EXCEEDED, which mingw-w64 10 lacks.
  if (error.category() != std::system_category()) return error == std::errc::no_space_on_device;
  return error.value() == ERROR_DISK_FULL || error.value() == ERROR_HANDLE_DISK_FULL ||
         error.value() == quota_exceeded;
}

}  // namespace mythtrail::sync
