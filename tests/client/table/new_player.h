#pragma once

#include "game/device/device.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {

// A fixture with a player who owns the starter cards and nothing else.
class NewPlayer : public ::testing::Test {
 protected:
  Scratch home;
  device::Device player = must(device::Device::create(home / "replica.db", {"Mia", "stoat"}));
};

}  // namespace mythtrail::test
