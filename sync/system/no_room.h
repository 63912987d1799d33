#pragma once

#include <system_error>

namespace mythtrail::sync {

// Whether `error` says that a disk is full, or the user's share of it.
bool means_no_room(const std::error_code& error);

}  // namespace mythtrail::sync
