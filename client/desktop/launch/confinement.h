#pragma once

#include <filesystem>

#include "base/result.h"

namespace mythtrail::desktop {

// Makes random input harmless, by Linux's Landlock. From now on this process and its children can write only
// in `folder`, read only there and among the system's and the game's own files, open no device, and start no
// program but the game's helpers. `folder` becomes HOME and TMPDIR.
//
// It holds for the calling thread and those that it starts, so call it before there is another. It fails if
// `home` lies outside `folder`, or if any network but loopback is up.
Result<> confine(const std::filesystem::path& folder, const std::filesystem::path& home);
// Whether the kernel has what that takes.
bool can_confine();

}  // namespace mythtrail::desktop
