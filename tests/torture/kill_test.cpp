// kill -9 at random moments of writing and syncing.
#include <csignal>
#include <thread>

#include "base/result.h"
#include "base/rng.h"
#include "tests/torture/torture.h"

namespace mythtrail::test {
namespace {

constexpr int killed = 128 + SIGKILL;

// Picks moments within a command, however long that takes on this machine.
struct Fuse {
  double longest_ms = 60;
  int hits = 0;
  int left_their_mark = 0;  // Hits after the command had stored something.

  void burn(Rng& rng) const {
    std::this_thread::sleep_for(
        std::chrono::duration<double, std::milli>(longest_ms * rng.below(1000) / 1000));
  }
  void note(bool hit, bool had_stored) {
    longest_ms *= hit ? 1.1 : 0.7;
    hits += hit ? 1 : 0;
    left_their_mark += hit && had_stored ? 1 : 0;
  }
};

// A device, and all that it has ever acknowledged or shown.
struct Victim {
  Cli cli;
  Batches held;

  // Returns whether it has more than before.
  bool check() {
    const Batches now = verified_batches(cli);
    EXPECT_TRUE(includes(now, held));
    return std::exchange(held, now) != now;
  }
};

class TwoVictims {
 public:
  explicit TwoVictims(Rng& rng) : rng_(rng) {
    const std::string invite = ana_.cli({"group", "create", "4b"}).at("invite");
    ben_.cli({"group", "join", invite, "--peer", Serving(ana_.cli).address});
  }

  void kill_writer(Fuse& fuse) {
    Victim& victim = rng_.one_in(2) ? ana_ : ben_;
    const int messages = rng_.between(1, 3000);
    Process writer(victim.cli.command(say_batch(victim.cli, ++batch_, messages)));
    fuse.burn(rng_);
    const int status = writer.stop(SIGKILL).status;
    if (status != killed) victim.held[batch_] = messages;
    fuse.note(status == killed, victim.check());
    EXPECT_TRUE(!victim.held.contains(batch_) || victim.held[batch_] == messages) << "half a transaction";
  }

  // The other end dies just after, so that it cannot make up for what it has acknowledged too soon.
  void kill_during_sync(Fuse& fuse, bool listener_first) {
    for (Victim* victim : {&ana_, &ben_}) {
      const int messages = victim->held[++batch_] = rng_.between(1, 3000);
      victim->cli(say_batch(victim->cli, batch_, messages));
    }
    Serving listener(ana_.cli);
    Process dialer(ben_.cli.command({"sync", listener.address}));
    fuse.burn(rng_);
    if (listener_first) listener.process.stop(SIGKILL);
    const Finished finished = dialer.stop(SIGKILL);
    if (!listener_first) listener.process.stop(SIGKILL);

    const bool ana_stored = ana_.check();
    fuse.note(finished.status == killed, ben_.check() || ana_stored);
    if (finished.status == killed) return;
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(ana_.held, ben_.held);
  }

  void expect_recovery() {
    ben_.cli({"sync", Serving(ana_.cli).address});
    ana_.check();
    ben_.check();
    EXPECT_EQ(ana_.held, ben_.held);
    EXPECT_EQ(ana_.cli.group().at("digest"), ben_.cli.group().at("digest"));
  }

 private:
  Rng& rng_;
  Victim ana_{Cli("Ana")};
  Victim ben_{Cli("Ben")};
  int batch_ = 0;
};

TEST(Torture, KilledProcessesLoseNothingThatWasAcknowledged) {
  Rng rng(1);
  Fuse writers;
  Fuse syncs;
  // Only a kill that finds the command still running counts. New homes keep `verify` quick.
  while (std::min(writers.hits, syncs.hits) < sized(4, 100) && !HasFailure()) {
    TwoVictims victims(rng);
    for (const bool listener_first : {true, false, true, false, true, false}) {
      victims.kill_writer(writers);
      victims.kill_during_sync(syncs, listener_first);
    }
    victims.expect_recovery();
  }
  fmt::print("Killed {} writers, {} after their commit, and both ends of {} syncs, {} after a commit.\n",
             writers.hits, writers.left_their_mark, syncs.hits, syncs.left_their_mark);
}

}  // namespace
}  // namespace mythtrail::test
