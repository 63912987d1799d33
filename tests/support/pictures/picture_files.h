// Pictures in files. A file that cannot be read or written fails the test.
#pragma once

#include <filesystem>

#include "client/paint/image.h"

namespace mythtrail::test {

// At its full size.
paint::Image load_picture(const std::filesystem::path& file);
// In the format that the name asks for.
void save_picture(const paint::Image& image, const std::filesystem::path& file);

}  // namespace mythtrail::test
