// Files and folders that other users of the computer may not read.
#pragma once

#include <filesystem>

#include "base/bytes.h"

namespace mythtrail::sync {

// Replaces `file` in one step, once `bytes` are on the disk. After a failure it is as it was.
bool write_private_file(const std::filesystem::path& file, ByteView bytes);

// Makes its parents too. A folder that exists is left as it is, and so is one on a disk that knows no users.
std::error_code make_private_folder(const std::filesystem::path& folder);

}  // namespace mythtrail::sync
