// Devices on real SQLite files, which sync through bundles in memory.
#pragma once

#include <sstream>

#include "game/device/follow_up.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "sync/bundle.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::device {

using test::fails;
using test::must;

class Devices : public ::testing::Test {
 protected:
  Device player(const std::string& name) { return must(Device::create(new_file(), {name})); }

  // Another device of the same player, which has synced once.
  Device twin_of(Device& first) {
    Device twin = must(Device::recover(new_file(), first.replica().recovery_code()));
    meet(first, twin);
    return twin;
  }

  static void join(Device& newcomer, Device& owner, const Group& group) {
    send(owner, newcomer, group.invite);
    meet(newcomer, owner);
  }

  static void send(Device& from, Device& to, const std::optional<sync::InviteCode>& invite = {}) {
    std::stringstream bundle;
    must(sync::export_bundle(from.replica(), bundle));
    must(sync::import_bundle(to.replica(), bundle, invite));
    must(follow_up(to));
  }

  // Afterwards the views of both are also what folding their logs anew gives.
  static void meet(Device& a, Device& b) {
    send(a, b);
    send(b, a);
    must(a.verify());
    must(b.verify());
  }

  std::filesystem::path new_file() { return scratch_ / std::to_string(++files_); }

 private:
  test::Scratch scratch_;
  int files_ = 0;
};

}  // namespace mythtrail::device
