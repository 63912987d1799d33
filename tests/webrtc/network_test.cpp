// The engine behind ENet and WebRTC at once.
#include <sched.h>

#include <future>

#include "sync/net/endpoint.h"
#include "sync/net/one_off_sync.h"
#include "sync/net/webrtc/webrtc_network.h"
#include "tests/support/process.h"
#include "tests/sync/vocabulary.h"
#include "tools/bench/links/page.h"

namespace mythtrail::test {
namespace {

struct Laptop {
  Laptop(const std::filesystem::path& folder, std::string_view listen)
      : network(udp, folder),
        endpoint(must(Endpoint::open(owner.replica, network, {.listen = must(Address::resolve(listen))}))),
        address(network.full_address(endpoint.address())) {}

  // Joins or syncs, as the game's errands do.
  Progress meet(Notebook& visitor, Network& over, const SyncOptions& options = {}) {
    const auto sync = must(OneOffSync::start(visitor.replica, over, address.text(), options));
    for (;; endpoint.poll(1ms)) {
      if (auto outcome = sync->work(std::chrono::steady_clock::now())) return must(std::move(*outcome));
    }
  }

  Notebook owner;
  UdpNetwork udp;
  WebRtcNetwork network;
  Endpoint endpoint;
  WebRtcAddress address;
};

TEST(WebRtcNetwork, APhoneAndADesktopJoinByOneAddressAndMeetThroughIt) {
  const Scratch folder;
  Laptop laptop(folder / "", "127.0.0.1:0");
  const Group group = laptop.owner.found();
  laptop.owner.write_many(group.id, 1000);
  const BlobId blob = laptop.owner.add_blob(group.id, noise(limits::mib));
  Notebook phone, desktop;
  bench::PageNetwork browser(laptop.address);
  UdpNetwork udp;
  EXPECT_EQ(laptop.meet(phone, browser, {.invite = group.invite}).changes_received, 1000U);
  EXPECT_EQ(laptop.meet(desktop, udp, {.invite = group.invite}).changes_received, 1000U);
  EXPECT_TRUE(must(phone->read_blob(group.id, blob)) == noise(limits::mib));

  Endpoint phones = must(Endpoint::open(phone.replica, browser, {}));
  Endpoint desktops = must(Endpoint::open(desktop.replica, udp, {}));
  for (Endpoint* each : {&phones, &desktops}) must(each->keep_connected(laptop.address.text()));
  const auto comes_true = [&](const std::function<bool()>& condition) {
    return eventually([&] {
      for (Endpoint* each : {&phones, &desktops, &laptop.endpoint}) each->poll(1ms);
      return condition();
    });
  };
  desktops.lines().answer_calls(true);
  phone.write(group.id, "from the phone");
  ASSERT_TRUE(comes_true(
      [&] { return desktop.notes(group.id).size() == 1001 && phones.lines().online().size() == 2; }));
  must(phones.lines().open(desktop->player(), "duel?"));
  std::vector<LineEvent> heard;
  ASSERT_TRUE(comes_true([&] { return !(heard = desktops.lines().take_events()).empty(); }));
  EXPECT_EQ(heard.front().player, phone->player());
  EXPECT_EQ(heard.front().message, "duel?");
}

TEST(WebRtcNetwork, NothingIsOpenedOrWrittenForATransportThatOnlyDials) {
  const Scratch folder;
  int sockets = 0;
  UdpNetwork udp([&](int) { ++sockets; });
  WebRtcNetwork network(udp, folder / "");
  const auto transport = must(network.open_transport({}));
  EXPECT_EQ(sockets, 1);
  EXPECT_FALSE(network.webrtc_address(std::array{transport->address()}));
  EXPECT_TRUE(std::filesystem::is_empty(folder / ""));
}

TEST(WebRtcNetwork, TheKeyIsKeptPrivatelyAndMadeAnewIfItsFileIsDamaged) {
  using std::filesystem::perms;
  const Scratch folder;
  const auto key = [&] { return Laptop(folder / "", "127.0.0.1:0").address.key; };
  const WebRtcKey first = key();
  EXPECT_EQ(key(), first);
  EXPECT_EQ(status(folder / "webrtc.pem").permissions(), perms::owner_read | perms::owner_write);

  std::filesystem::resize_file(folder / "webrtc.pem", file_size(folder / "webrtc.pem") - 100);
  const WebRtcKey second = key();
  EXPECT_NE(second.secret, first.secret);
  EXPECT_EQ(key(), second);
  EXPECT_NE(Laptop(folder / "missing", "127.0.0.1:0").address.key, second);
}

void listen_on_every_interface() {
  if (unshare(CLONE_NEWNET) != 0) GTEST_SKIP() << "A network namespace cannot be made here.";
  ASSERT_EQ(run({"ip", "link", "set", "lo", "up"}).status, 0);
  const Scratch folder;
  const std::string before = Laptop(folder / "", "0.0.0.0").address.text();
  Laptop laptop(folder / "", "0.0.0.0");
  EXPECT_EQ(laptop.address.text(), before);
  EXPECT_EQ(laptop.address.webrtc_port, default_webrtc_port);
  EXPECT_NE(Laptop(folder / "", "0.0.0.0:47475").address.webrtc_port, default_webrtc_port);

  // Left to itself, the system would answer from 127.0.0.1, which a page ignores.
  WebRtcAddress second_interface = laptop.address;
  second_interface.hosts = {must(Address::resolve("127.0.0.9")).host};
  bench::PageNetwork browser(second_interface);
  Notebook phone;
  EXPECT_TRUE(laptop.meet(phone, browser, {.invite = laptop.owner.found().invite}).joined);
}

TEST(WebRtcNetwork, ItsPortIsTheUsualOneIfFreeAndItAnswersFromTheAddressThatWasDialled) {
  std::async(std::launch::async, listen_on_every_interface).get();
}

}  // namespace
}  // namespace mythtrail::test
