// Keeps the fuzz targets working in a build without libFuzzer. A broken law stops the program.
#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

namespace mythtrail::fuzz {

void PrintTo(const Target& target, std::ostream* out) {
  *out << target.name;
}

namespace {

using Fuzz = ::testing::TestWithParam<Target>;

TEST_P(Fuzz, AcceptsItsSeedsAndKeepsItsLawsOnPastFindings) {
  const Target& target = GetParam();
  for (const Bytes& seed : target.seeds())
    EXPECT_TRUE(target.run(seed)) << testing::PrintToString(seed.substr(0, 200));
  EXPECT_FALSE(target.run(""));

  std::error_code none_so_far;
  for (const auto& file :
       std::filesystem::directory_iterator(std::filesystem::path(FINDINGS) / target.name, none_so_far))
    target.run(test::contents_of(file));
}

INSTANTIATE_TEST_SUITE_P(, Fuzz, ::testing::ValuesIn(all_targets()),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace
}  // namespace mythtrail::fuzz
