#include "tests/torture/lan.h"

#include <sched.h>

#include "base/result.h"

namespace mythtrail::test {

bool build_lan() {
  if (unshare(CLONE_NEWNET) != 0) return false;
  run_tool({"ip", "-batch", "-"}, R"(
    link set lo up
    link add switch0 up type bridge
    link add switch1 up type bridge
    link add cable0 type veth peer cable1
    link set cable0 master switch0 up
    link set cable1 master switch1 up
)");
  return true;
}

void set_cable(bool plugged_in) {
  run_tool({"ip", "link", "set", "cable0", plugged_in ? "up" : "down"});
}

Laptop::Laptop(int number, int loss_percent) : player(fmt::format("Player {}", number)) {
  keeper_.type("unshared\n");
  keeper_.await("unshared");
  run_tool({"ip", "-batch", "-"},
           fmt::format("link add port{0} up master switch{1} type veth peer wifi netns {2}\n", number,
                       number % 2, keeper_.pid()));
  run_tool(inside({"ip", "-batch", "-"}), fmt::format("address add 10.0.0.{}/24 dev wifi\n"
                                                      "link set wifi up\nlink set lo up\n",
                                                      number + 1));
  run_tool(inside({"nft", "-f", "-"}), fmt::format(R"(table ip lan {{
    counter received {{}}
    chain input {{
      type filter hook input priority 0
      ip protocol udp numgen random mod 100 < {} drop
      ip protocol udp counter name received
    }}
  }}
)",
                                                   loss_percent));
}

std::int64_t Laptop::bytes_received() const {
  constexpr int ip_and_udp_headers = 28;
  const Json counter = Json::parse(run_tool(inside({"nft", "--json", "list", "counters"})))
                           .at("nftables")
                           .back()
                           .at("counter");
  return counter.at("bytes").get<std::int64_t>() -
         ip_and_udp_headers * counter.at("packets").get<std::int64_t>();
}

Words Laptop::inside(const Words& command) const {
  Words words{"nsenter", "--net", "--target", std::to_string(keeper_.pid())};
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

}  // namespace mythtrail::test
