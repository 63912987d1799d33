// The window's Session, on the real ports, against a real `serve`.
#include <sched.h>

#include <csignal>
#include <thread>

#include "game/device/groups/chat.h"
#include "game/rules/cards/catalog.h"
#include "sync/net/endpoint.h"
#include "tests/e2e/support/cli.h"
#include "tests/posix/running_session.h"

namespace mythtrail::posix {
namespace {

using device::AddRelay;
using device::ByAddress;
using device::ExportBundle;
using device::Finished;
using device::Report;
using device::Session;
using device::Sync;
using device::Ticket;
using test::eventually;
using test::must;

int open_sockets() {
  int sockets = 0;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    std::error_code closed_meanwhile;
    sockets += entry.is_socket(closed_meanwhile) ? 1 : 0;
  }
  return sockets;
}

// The engine in a relay's role, with a new key, that stores things for those who show the token "sesame".
class Relay {
 public:
  explicit Relay(std::string_view listen = "127.0.0.1:0")
      : endpoint_(must(sync::Endpoint::open(
            replica_, {.listen = must(sync::Address::resolve(listen)), .rules = {ask_for_token}}))) {}

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  static Result<> ask_for_token(sync::Database& /*db*/, const sync::Delivery& delivery) {
    if (delivery.token == "sesame") return {};
    return fail(ErrorCode::refused, "No token, no room.");
  }

  test::Scratch scratch_;
  sync::Replica replica_ =
      must(sync::Replica::create(scratch_ / "relay.db", sync::new_recovery_code(), {}, sync::Role::relay));
  sync::Endpoint endpoint_;
  std::string address_ = endpoint_.address().text();
  std::string key_ = replica_.player().hex();
  std::jthread polling_{[this](const std::stop_token& stop) {
    while (!stop.stop_requested()) endpoint_.poll(std::chrono::milliseconds(10));
  }};
};

class Networking : public ::testing::Test {
 protected:
  Result<Report> outcome_of(Ticket ticket) {
    std::optional<Finished> finished;
    EXPECT_TRUE(eventually([&] { return (finished = game(&Session::take_finished)).has_value(); }));
    EXPECT_EQ(finished.value().ticket, ticket);
    return finished.value().report;
  }

  test::Cli teacher{"Ms Holt"};
  std::string invite = teacher({"group", "create", "4b"}).at("invite");
  test::Serving serving{teacher};
  test::Scratch scratch;
  Home home{scratch.path()};
  device::Device ana = must(home.create({"Ana"}));
  int sockets_before = open_sockets();
  test::RunningSession game{home.folder()};
};

TEST_F(Networking, IsSilentUntilAskedAndAgainOnceTurnedOff) {
  must(device::Groups(ana).create("Club"));
  ASSERT_TRUE(eventually([&] { return game.state().unsent > 0; }));
  EXPECT_EQ(game.state().mood, device::SyncMood::off);
  EXPECT_EQ(open_sockets(), sockets_before);

  must(outcome_of(game(&Session::start, Sync{ByAddress{serving.address}, invite})));
  EXPECT_TRUE(eventually([&] { return open_sockets() > sockets_before; }));
  game(&Session::set_nearby, false);
  EXPECT_TRUE(eventually(
      [&] { return open_sockets() == sockets_before && game.state().mood == device::SyncMood::off; }));
}

TEST_F(Networking, StaysInStepAfterJoiningAndTellsOfARemoval) {
  const Report report = must(outcome_of(game(&Session::start, Sync{ByAddress{serving.address}, invite})));
  EXPECT_EQ(report.summary, "You are in \"4b\".");
  const device::GroupId group = report.joined.value().id;

  teacher({"chat", "say", "4b", "Lunch!"});
  EXPECT_TRUE(eventually([&] { return must(device::Chat(ana).log(group, 10)).size() == 1; }));
  must(device::Chat(ana).say(group, "Coming"));
  EXPECT_TRUE(eventually([&] { return teacher.chat() == test::Words{"Ms Holt: Lunch!", "Ana: Coming"}; }));
  EXPECT_TRUE(eventually(
      [&] { return game.state().headline == "Up to date with Ms Holt" && game.state().unsent == 0; }));

  teacher({"group", "remove", "4b", "Ana"});
  EXPECT_TRUE(eventually([&] { return game.state().advice.find("removed") != std::string::npos; }));
  EXPECT_EQ(game.state().mood, device::SyncMood::trouble);
}

TEST_F(Networking, DuelsThroughARelay) {
  const Relay relay;
  teacher({"relay", "add", relay.address(), "--token", "sesame"});
  must(run_errand(ana, Sync{ByAddress{serving.address}, invite}));
  serving.process.stop(SIGTERM);
  must(outcome_of(game(&Session::start, AddRelay{relay.address(), "sesame"})));
  test::Process host(
      teacher.command({"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  ASSERT_TRUE(eventually([&] { return !game.state().online.empty(); }));

  game(&Session::request, device::Invite{game.state().online.front(), cards::starter_deck()});
  std::shared_ptr<const device::LiveDuel> duel;
  int ended_turn = 0;
  ASSERT_TRUE(eventually([&] {
    if (const auto state = game(&Session::duels); !state->duels.empty()) duel = state->duels.front();
    if (duel && duel->may_move && duel->fight->state().turn > ended_turn) {
      ended_turn = duel->fight->state().turn;
      game(&Session::request, device::PlayMove{duel->id, fight::Move::end_turn()});
    }
    return duel && duel->settled;
  }));
  EXPECT_EQ(duel->outcome->words, "Ms Holt wins.");
  EXPECT_EQ(test::Json::parse(host.wait().out).at("transcript"), duel->transcript.hex());
}

TEST_F(Networking, EveryErrandReportsOnceEvenIfCancelled) {
  EXPECT_TRUE(test::fails(outcome_of(game(&Session::start, Sync{ByAddress{serving.address}, "ABC"})),
                          ErrorCode::invalid, "invite code"));

  kill(serving.process.pid(), SIGSTOP);
  const Ticket running = game(&Session::start, Sync{ByAddress{serving.address}, invite});
  const Ticket waiting = game(&Session::start, ExportBundle{scratch / "class.bundle"});
  game(&Session::cancel_errands);
  EXPECT_FALSE(outcome_of(running));
  EXPECT_FALSE(outcome_of(waiting));
  EXPECT_FALSE(std::filesystem::exists(scratch / "class.bundle"));
}

TEST_F(Networking, SyncsByItselfWithAnAddedRelayAndTellsOfAChangedKey) {
  std::optional<Relay> relay(std::in_place);
  const std::string address = relay->address();
  EXPECT_EQ(teacher({"relay", "add", address, "--token", "sesame"}).at("key"), relay->key());
  must(outcome_of(game(&Session::start, AddRelay{address, "sesame"})));
  const device::GroupId group =
      must(outcome_of(game(&Session::start, Sync{ByAddress{address}, invite}))).joined.value().id;

  // The teacher's `serve` has picked up the relay as well.
  teacher({"chat", "say", "4b", "Lunch!"});
  EXPECT_TRUE(eventually([&] { return must(device::Chat(ana).log(group, 10)).size() == 1; }));
  test::RunningSession next_time(home.folder());
  EXPECT_TRUE(eventually([&] { return next_time.state().headline == "Up to date with the relay"; }));

  serving.process.stop(SIGTERM);
  relay.emplace(address);
  EXPECT_TRUE(eventually([&] { return next_time.state().mood == device::SyncMood::trouble; }));
  EXPECT_NE(next_time.state().advice.find("key"), std::string::npos);
  EXPECT_TRUE(teacher.refuses({"sync", address}, "key"));
  teacher({"relay", "remove", address});
  EXPECT_TRUE(teacher({"relay", "list"}).at("relays").empty());

  const test::Finished without_token = teacher.run({"relay", "add", address});
  EXPECT_EQ(without_token.status, 1);
  EXPECT_NE(without_token.err.find("No token, no room."), std::string::npos);
  teacher({"relay", "add", address, "--token", "sesame"});
  EXPECT_EQ(teacher({"relay", "list"}).at("relays").at(0).at("key"), relay->key());
}

TEST(NearbySwitch, FindsAClassmateAndIsRemembered) {
  if (unshare(CLONE_NEWNET) != 0) GTEST_SKIP() << "Broadcasts need a network namespace of their own.";
  ASSERT_EQ(test::run({"ip", "link", "set", "lo", "up"}).status, 0);
  const test::Cli teacher("Ms Holt");
  const test::Cli ana("Ana");
  const std::string invite = teacher({"group", "create", "4b"}).at("invite");
  test::Process serving(teacher.command({"serve", "--nearby"}));
  serving.await("listening on ");
  ana({"group", "join", invite, "--nearby"});

  test::RunningSession(ana.home())(&Session::set_nearby, true);
  test::RunningSession next_time(ana.home());
  teacher({"chat", "say", "4b", "Lunch!"});
  EXPECT_TRUE(eventually([&] { return ana.chat() == test::Words{"Ms Holt: Lunch!"}; }));
  EXPECT_TRUE(eventually([&] { return next_time.state().headline == "Up to date with Ms Holt"; }));
  EXPECT_TRUE(next_time.state().nearby);
}

}  // namespace
}  // namespace mythtrail::posix
