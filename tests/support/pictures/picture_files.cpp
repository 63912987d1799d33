#include "tests/support/pictures/picture_files.h"

#include <gtest/gtest.h>

#include <fstream>

#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {

paint::Image load_picture(const std::filesystem::path& file) {
  return must(paint::Image::decode(contents_of(file), paint::Image::max_side));
}

void save_picture(const paint::Image& image, const std::filesystem::path& file) {
  EXPECT_TRUE(std::ofstream(file, std::ios::binary) << paint::encode_for(file.string(), image) << std::flush)
      << file;
}

}  // namespace mythtrail::test
