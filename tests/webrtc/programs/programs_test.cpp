// The addresses that `serve` and the relay print, dialled by a page and by the command line.
#include "game/device/invites/scanned_invite.h"
#include "sync/net/one_off_sync.h"
#include "sync/net/webrtc/webrtc_network.h"
#include "tests/relay/running_relay.h"
#include "tools/bench/links/page.h"

namespace mythtrail::test {
namespace {

Result<sync::Progress> join_by_page(const std::string& code, const std::string& address) {
  Notebook phone;
  bench::PageNetwork browser(must(sync::WebRtcAddress::parse(address)));
  const auto sync = must(sync::OneOffSync::start(phone.replica, browser, address,
                                                 {.invite = must(sync::parse_invite_code(code))}));
  for (;; sync->wait(std::chrono::milliseconds(1))) {
    if (auto outcome = sync->work(std::chrono::steady_clock::now())) return *outcome;
  }
}

TEST(WebRtcPrograms, TheGamesInviteNamesItsFirstThreeAddressesToBrowsers) {
  const Scratch folder;
  sync::UdpNetwork udp;
  sync::WebRtcNetwork network(udp, folder / "");
  const Words addresses{"10.0.0.1:5", "10.0.0.2:5", "10.0.0.3:5", "10.0.0.4:5"};
  EXPECT_EQ(device::ScannedInvite::offered("CODE", addresses, udp).spelled(), "CODE@10.0.0.1:5");

  const auto listening =
      must(network.open_transport({.listen = must(sync::Address::resolve("127.0.0.1:0"))}));
  EXPECT_EQ(device::ScannedInvite::offered("CODE", {}, network).spelled(), "CODE");
  EXPECT_THAT(device::ScannedInvite::offered("CODE", addresses, network).spelled(),
              ::testing::MatchesRegex("CODE@10.0.0.1:5/[0-9]+/[-_A-Za-z0-9]{64}/10.0.0.2/10.0.0.3"));
}

TEST(WebRtcPrograms, ServePrintsOneInviteForPhonesAndDesktops) {
  const Cli teacher("Teacher"), ana("Ana");
  teacher({"group", "create", "4b"});
  Serving serving(teacher, {"--invite", "4b"});
  const auto invite = must(device::ScannedInvite::parse(serving.process.await("invite ")));
  EXPECT_EQ(invite.address, serving.process.await("webrtc on "));
  EXPECT_EQ(sync::without_webrtc_part(invite.address), serving.address);

  EXPECT_TRUE(must(join_by_page(invite.code, invite.address)).joined);
  ana({"group", "join", invite.code, "--peer", invite.address});
  EXPECT_TRUE(eventually([&] { return teacher({"group", "members", "4b"}).at("members").size() == 3; }));
  EXPECT_EQ(serving.process.stop(SIGTERM).status, 0);
}

TEST(WebRtcPrograms, ARelayTakesPagesAndNobodyStoresOrShowsItsKey) {
  RunningRelay relay;
  const Teacher teacher(relay);
  const std::string address = relay.await("webrtc on ");
  EXPECT_TRUE(must(join_by_page(teacher.invite, address)).peer_is_relay);

  const Cli ana("Ana");
  EXPECT_THAT(ana.run({"relay", "add", address}).out, HasSubstr("at " + relay.address + ", which"));
  EXPECT_EQ(ana({"relay", "list"}).at("relays").at(0).at("address"), relay.address);
  EXPECT_EQ(ana({"relay", "remove", address}).at("address"), relay.address);
  EXPECT_TRUE(
      is_told(ana, {"sync", address.substr(0, address.size() - 1)}, "\"" + relay.address + "\" is cut off"));
}

}  // namespace
}  // namespace mythtrail::test
