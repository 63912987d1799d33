#include "sync/net/webrtc/buffer_budget.h"

#include <gtest/gtest.h>

#include <deque>

namespace mythtrail::sync {
namespace {

class Buffers : public ::testing::Test {
 protected:
  void add(std::size_t count) {
    for (; count > 0; --count) buffers.emplace_back(budget);
  }

  // All want as much as they can get. The first `full` hold all that they have, and the others nothing.
  void take_turns(std::size_t full = 0) {
    for (int turn = 0; turn < 3; ++turn) {
      for (std::size_t i = 0; i < buffers.size(); ++i)
        buffers[i].resize(100 * limits::mib, i < full ? buffers[i].reserved() : 0);
      std::size_t shared = 0;
      for (const BufferBudget::Buffer& it : buffers) shared += it.reserved() - BufferBudget::least_bytes;
      ASSERT_LE(shared, BufferBudget::shared_bytes);
    }
  }

  BufferBudget budget;
  std::deque<BufferBudget::Buffer> buffers;
};

TEST_F(Buffers, OneGetsWhatItWantsBetweenTheLeastAndTheMost) {
  BufferBudget::Buffer buffer(budget);
  const auto limit_for = [&](std::size_t bytes) {
    buffer.resize(bytes, 0);
    return buffer.limit();
  };
  EXPECT_EQ(limit_for(800'000), 800'000U);
  EXPECT_EQ(limit_for(100 * limits::mib), BufferBudget::most_bytes);
  EXPECT_EQ(limit_for(1000), BufferBudget::least_bytes);
}

TEST_F(Buffers, ThoseThatComeLateGetAnEqualPart) {
  add(4);
  take_turns();
  add(28);
  take_turns();
  for (const BufferBudget::Buffer& buffer : buffers)
    EXPECT_EQ(buffer.limit(), BufferBudget::least_bytes + BufferBudget::shared_bytes / 32);
}

TEST_F(Buffers, PeersThatKeepTheirsFullStayWithinTheBudgetAndLeaveOthersTheLeast) {
  for (std::size_t stalled = 0; stalled < 50; ++stalled) {
    add(1);
    take_turns(stalled);
  }
  EXPECT_EQ(buffers.back().limit(), BufferBudget::least_bytes);
  while (buffers.size() > 1) buffers.pop_front();
  take_turns();
  EXPECT_EQ(buffers.back().limit(), BufferBudget::most_bytes);
}

}  // namespace
}  // namespace mythtrail::sync
