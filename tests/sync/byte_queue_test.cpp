#include "sync/protocol/byte_queue.h"

#include <deque>

#include "base/rng.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

TEST(ByteQueues, GiveBackEveryMessageHoweverTheStreamIsCut) {
  constexpr std::size_t limit = 400;
  Rng rng(1);
  for (const std::size_t block_bytes : {1, 7, 64, 1000}) {
    ByteQueue out(block_bytes);
    ByteQueue in(block_bytes);
    std::deque<Bytes> under_way;
    for (int turn = 0; turn < 2000 || !under_way.empty(); ++turn) {
      if (turn < 2000 && rng.one_in(3))
        out.append_message(under_way.emplace_back(noise(rng.below(limit + 1), turn)));
      in.append(out.take(rng.one_in(2) ? block_bytes : rng.below(300)));
      for (; in.has_message(limit); under_way.pop_front()) {
        ASSERT_FALSE(under_way.empty());
        ASSERT_EQ(must(in.take_message(limit)), under_way.front());
      }
      ASSERT_EQ(must(in.take_message(limit)), std::nullopt);
    }
    EXPECT_EQ(out.size() + in.size(), 0U);
  }
}

TEST(ByteQueues, RefuseALengthPastTheLimitBeforeItsMessageComes) {
  for (const Bytes& start :
       {length_prefix(401), Bytes(longest_length_prefix, '\x80'), Bytes(9, '\xFF') + '\1'}) {
    ByteQueue queue(3);
    queue.append(ByteView(start).substr(0, start.size() - 1));
    EXPECT_FALSE(queue.has_message(400));
    queue.append(ByteView(start).substr(start.size() - 1));
    EXPECT_TRUE(queue.has_message(400));
    EXPECT_TRUE(fails(queue.take_message(400), ErrorCode::limit, "longer than the limit"));
  }
}

}  // namespace
}  // namespace mythtrail::test
