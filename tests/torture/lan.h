// A local network of network namespaces, which no packet leaves.
#pragma once

#include "tests/torture/torture.h"

namespace mythtrail::test {

// Moves this process to a network namespace of its own, with two switches and a cable between them. False
// where that is not allowed.
[[nodiscard]] bool build_lan();
void set_cable(bool plugged_in);

// A player on a computer of their own. Even numbers are on one switch, and odd ones on the other.
class Laptop {
 public:
  // It drops `loss_percent` of the UDP datagrams that come in.
  explicit Laptop(int number, int loss_percent = 0);

  // Any command, and one of the player's mythtrail-cli, to run on this computer.
  [[nodiscard]] Words inside(const Words& command) const;
  [[nodiscard]] Words command(const Words& words) const { return inside(player.command(words)); }

  // The payload of all UDP datagrams that were not dropped, as the kernel counts it.
  [[nodiscard]] std::int64_t bytes_received() const;

  Cli player;

 private:
  Process keeper_{{"unshare", "--net", "cat"}};  // The namespace lasts as long as it does.
};

}  // namespace mythtrail::test
