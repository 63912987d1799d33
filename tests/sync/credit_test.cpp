#include "sync/protocol/credit.h"

#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

// The peer sends all that it may, and this side deals with it in one turn. Gives the next window.
std::uint64_t window_after_a_round(CreditWindow& credit, const CreditWindow::Load& load) {
  const std::uint64_t taken = credit.limit();
  EXPECT_TRUE(credit.renew(taken, load));
  return credit.limit() - taken;
}

TEST(Credit, OpensWhileTheReceiverKeepsUpAndClosesWhileItDoesNot) {
  CreditWindow credit;
  CreditWindow::Load load{.expects_bulk = true, .share = limits::most_credit_bytes};
  EXPECT_EQ(window_after_a_round(credit, load), 3 * limits::credit_bytes);
  for (int round = 0; round < 3; ++round) window_after_a_round(credit, load);
  EXPECT_EQ(window_after_a_round(credit, load), limits::most_credit_bytes);

  load.has_backlog = true;
  for (int round = 0; round < 4; ++round) window_after_a_round(credit, load);
  EXPECT_EQ(window_after_a_round(credit, load), limits::credit_bytes);
}

TEST(Credit, IsTakenBackWhenTheBulkHasCome) {
  CreditWindow credit;
  for (int round = 0; round < 4; ++round)
    window_after_a_round(credit, {.expects_bulk = true, .share = limits::most_credit_bytes});
  const std::uint64_t taken = credit.limit() - limits::most_credit_bytes;
  EXPECT_TRUE(credit.renew(taken, {.share = limits::most_credit_bytes}));
  EXPECT_EQ(credit.limit(), taken + limits::credit_bytes);
  EXPECT_FALSE(credit.renew(taken + 200, {.share = limits::most_credit_bytes}))
      << "a message costs no credit frame";
}

TEST(Credit, ASlowReceiverWithAWideWindowStillShowsThatItIsThere) {
  Notebook owner, ana;
  const Group group = owner.found();
  must(join(ana, owner, group));
  owner.add_blob(group.id, noise(6 * limits::mib));
  Node sender(owner.replica), receiver(ana.replica);
  Instant now;
  const ConnectionId out = sender.accept(now);
  const ConnectionId in = must(receiver.dial({}, now));

  // One packet a step, and from 4 MiB on a step takes two seconds.
  while (receiver.phase(in) != Phase::ended && sender.phase(out) != Phase::ended) {
    now += receiver.progress(in).bytes_received < 4 * limits::mib ? 1ms : 2000ms;
    while (const auto packet = receiver.next_packet(in)) sender.receive(out, *packet, now);
    sender.work(now);
    if (const auto packet = sender.next_packet(out)) receiver.receive(in, *packet, now);
    receiver.work(now);
  }
  EXPECT_TRUE(receiver.progress(in).is_complete());
}

TEST(Credit, APeerThatGrantsWithoutEndAndReadsNothingIsPreparedLittleAndHoldsUpNobody) {
  Notebook victim, liar, ana;
  const Group group = victim.found();
  for (Notebook* member : {&liar, &ana}) must(join(*member, victim, group));
  const BlobId blob = victim.add_blob(group.id, noise(2 * limits::mib));
  Wires wires;
  Puppet puppet(wires, victim, liar->recovery_code());
  puppet.list(group.id);

  pb::Frame frame;
  frame.set_credit(UINT64_MAX);
  puppet.say_without_reading(frame);
  frame.mutable_want()->set_name(blob.copy());
  puppet.say_without_reading(frame);
  const Wires::Wire& anas = wires.connect(ana, victim);
  wires.run();

  EXPECT_TRUE(anas.dialer.progress().is_complete());
  EXPECT_GT(anas.dialer.progress().bytes_received, 2 * limits::mib);
  const std::size_t prepared = puppet.take_unread_bytes();
  EXPECT_GT(prepared, limits::chunk_bytes);
  EXPECT_LT(prepared, 2 * limits::chunk_bytes);
}

}  // namespace
}  // namespace mythtrail::test
