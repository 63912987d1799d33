// What a program of the pupils' screens on fake ports does without.
#include <gtest/gtest.h>

#include "tests/support/process.h"

namespace mythtrail::test {
namespace {

std::string symbols_of(const std::filesystem::path& program) {
  const Finished listed = run({"nm", "--demangle", std::filesystem::path(MYTHTRAIL_BINARY_DIR) / program});
  EXPECT_EQ(listed.status, 0) << listed.err;
  return listed.out;
}

TEST(Rooms, PlayLinksNoWindowThreadSocketProcessOrAuthoringCode) {
  const std::string game = symbols_of("bin/mythtrail");
  const std::string play = symbols_of("tests/bin/play_tests");
  EXPECT_NE(play.find("mythtrail::device::Session::work"), std::string::npos);
  for (const char* name : {"U sf::", "U std::thread::", "U enet_", "U epoll_", "U bind", "U posix_spawn",
                           "mythtrail::posix::", "mythtrail::draft::", "mythtrail::imports::"}) {
    EXPECT_NE(game.find(name), std::string::npos) << name << " is no longer a sign of anything";
    EXPECT_EQ(play.find(name), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace mythtrail::test
