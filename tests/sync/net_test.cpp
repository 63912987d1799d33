// The engine on real UDP sockets, on loopback.

#include <enet/enet.h>
#include <gmock/gmock.h>

#include <thread>

#include "sync/limits.h"
#include "sync/net/endpoint.h"
#include "tests/sync/support/wire.h"

namespace mythtrail::test {
namespace {

using namespace sync;
using namespace std::chrono_literals;
using ::testing::ElementsAre;

Endpoint listening(Notebook& notebook, std::string_view address = "127.0.0.1:0") {
  return must(Endpoint::open(notebook.replica, {.listen = must(Address::resolve(address))}));
}

// Polls an endpoint on a thread of its own. Leave its replica alone meanwhile.
std::jthread serve(Endpoint& endpoint) {
  return std::jthread([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) endpoint.poll(10ms);
  });
}

void poll_until(const std::vector<Endpoint*>& endpoints, const std::function<bool()>& done) {
  for (const auto deadline = std::chrono::steady_clock::now() + 60s; !done();) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
    for (Endpoint* endpoint : endpoints) endpoint->poll(2ms);
  }
}

TEST(Net, JoinsAndSyncsBothWays) {
  Notebook owner, ana;
  const Group group = owner.found();
  owner.write_many(group.id, 3000);
  const BlobId blob = owner.add_blob(group.id, noise(limits::mib));
  ana.write(ana->home(), "mine");
  Endpoint endpoint = listening(owner);
  {
    const std::jthread serving = serve(endpoint);
    const Progress progress =
        must(sync_once(ana.replica, endpoint.address().text(), {.invite = group.invite}));
    EXPECT_EQ(progress.changes_received, 3000U);
    EXPECT_EQ(progress.changes_sent, 1U);
  }
  EXPECT_EQ(must(ana->read_blob(group.id, blob)), noise(limits::mib));
  EXPECT_EQ(must(owner->verify()), 3001U);
}

TEST(Net, AKeptConnectionPushesLiveAndComesBackByItself) {
  Notebook owner, ana;
  const Group group = owner.found();
  must(join(ana, owner, group));
  std::optional<Endpoint> server = listening(owner);
  const std::string address = server->address().text();
  Endpoint client = must(Endpoint::open(ana.replica, {}));
  must(client.keep_connected(address));
  poll_until({&client, &*server}, [&] {
    return !client.peers().empty() && client.peers()[0].progress.phase == Phase::up_to_date;
  });
  owner.write(group.id, "live");
  poll_until({&client, &*server}, [&] { return ana.notes(group.id).size() == 1; });

  server.reset();
  poll_until({&client}, [&] { return client.peers().at(0).progress.phase == Phase::ended; });
  ana.write(group.id, "while it was away");
  server = listening(owner, address);
  poll_until({&client, &*server}, [&] { return ana.group(group.id).unsent == 0; });
  EXPECT_THAT(owner.notes(group.id), ElementsAre("live", "while it was away"));
}

TEST(Net, BadAddressesAreNamed) {
  Notebook ana;
  const Endpoint silent = listening(ana);
  const std::string address = silent.address().text();
  EXPECT_TRUE(fails(sync_once(ana.replica, address), ErrorCode::unreachable, address + " did not answer"));
  EXPECT_TRUE(fails(sync_once(ana.replica, "127.0.0.1:port"), ErrorCode::invalid, "is not an address"));
  EXPECT_TRUE(fails(sync_once(ana.replica, "127.0.0.1:70000"), ErrorCode::invalid, "is not an address"));
  EXPECT_TRUE(
      fails(Endpoint::open(ana.replica, {.listen = silent.address()}), ErrorCode::io, "Cannot listen on"));
}

TEST(Net, AFloodOfHalfOpenConnectionsIsTurnedAwayAndHoldsUpNobodyElse) {
  Notebook owner, ana;
  const Group group = owner.found();
  Endpoint endpoint = listening(owner);

  // It connects 1,000 times from another loopback address, and never says hello.
  constexpr std::size_t calls = 1000;
  const ENetAddress from{must(Address::resolve("127.0.0.2:0")).host, 0};
  const ENetAddress to{endpoint.address().host, endpoint.address().port};
  const std::unique_ptr<ENetHost, void (*)(ENetHost*)> flood(enet_host_create(&from, calls, 1, 0, 0),
                                                             enet_host_destroy);
  for (std::size_t i = 0; i < calls; ++i) enet_host_connect(flood.get(), &to, 1, 0);
  std::size_t turned_away = 0;
  std::size_t most_held = 0;
  poll_until({&endpoint}, [&] {
    for (ENetEvent event; enet_host_service(flood.get(), &event, 0) > 0;) {
      turned_away += event.type == ENET_EVENT_TYPE_DISCONNECT ? 1 : 0;
    }
    most_held = std::max(most_held, endpoint.peers().size());
    return turned_away > 0 && most_held > 0;
  });
  EXPECT_LE(most_held, limits::handshakes_per_address);

  {
    const std::jthread serving = serve(endpoint);
    EXPECT_EQ(must(sync_once(ana.replica, endpoint.address().text(), {.invite = group.invite})).joined,
              group.id);
  }
  poll_until({&endpoint}, [&] { return endpoint.peers().empty(); });
}

}  // namespace
}  // namespace mythtrail::test
