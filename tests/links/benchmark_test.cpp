#include <sched.h>
#include <unistd.h>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

TEST(LinksBenchmark, EachKindOfLinkAndTcpCarryAllBytesThroughLoss) {
  if (unshare(CLONE_NEWNET) != 0 || access("/dev/net/tun", W_OK) != 0)
    GTEST_SKIP() << "An emulated network cannot be made here.";
  for (const char* link : {"enet", "webrtc", "websocket"}) {
    const Finished finished = run({program("mythtrail-bench"), "--json", "links", "--case", "5ms-loss2",
                                   "--over", link, "--megabytes", "1", "--tcp", "cubic", "--jobs", "2"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    const Json runs = Json::parse(finished.out).at("runs");
    ASSERT_EQ(runs.size(), 2U);
    for (const Json& one : runs) {
      EXPECT_EQ(one.at("bytes"), 1e6);
      EXPECT_GT(one.at("sent_bytes"), 1e6);
      EXPECT_GT(one.at("lost_packets"), 0);
      EXPECT_LT(one.at("bytes_a_second"), 50e6 / 8);
    }
  }
}

}  // namespace
}  // namespace mythtrail::test
