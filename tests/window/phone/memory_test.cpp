#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

const std::string to_memory_setup = "tap camp\ntap to-games\ntap play-memory\nwait memory-setup\n";

TEST_P(OnPhone, MemoryIsSetUpAndShowsProgress) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), to_memory_setup + R"(
    fits
    tap with-friend
    tap fixed-3
    fits
    tap together
    tap places
    fits
    tap to-progress
    wait set-goal
    fits
    tap set-goal
    wait higher-goal
    fits
  )" + (size() == "844x390" ? "" : "tap tab-figures\nfits")));
}

TEST_P(OnPhone, MemoryIsPlayedToItsEnd) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), to_memory_setup + R"(
    tap with-friend
    tap fixed-3
    tap friend
    type Grandma Wilhelmine
    tap start-memory
    freeze
    tap best-card
    fits
    until memory-over tap best-card onward
    fits
    tap memory-done
    wait memory-setup
  )"));
}

}  // namespace
}  // namespace mythtrail::test
