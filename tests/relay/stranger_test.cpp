// Who can make a relay store things, by the address that they call from.

#include <sched.h>

#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

using ::testing::Key;

TEST(Address, IsPrivateUpToTheEdgesOfItsRanges) {
  struct Range {
    const char* before;
    const char* first;
    const char* last;
    const char* after;
  };
  const auto is_private = [](const char* host) { return must(sync::Address::resolve(host)).is_private(); };
  for (const Range& range : {Range{"9.255.255.255", "10.0.0.0", "10.255.255.255", "11.0.0.0"},
                             Range{"126.255.255.255", "127.0.0.0", "127.255.255.255", "128.0.0.0"},
                             Range{"169.253.255.255", "169.254.0.0", "169.254.255.255", "169.255.0.0"},
                             Range{"172.15.255.255", "172.16.0.0", "172.31.255.255", "172.32.0.0"},
                             Range{"192.167.255.255", "192.168.0.0", "192.168.255.255", "192.169.0.0"}}) {
    for (const char* host : {range.first, range.last}) EXPECT_TRUE(is_private(host)) << host;
    for (const char* host : {range.before, range.after}) EXPECT_FALSE(is_private(host)) << host;
  }
  // A provider's shared range, the right second number after a wrong first, and private ones read backwards.
  for (const char* host :
       {"100.64.0.1", "171.16.0.1", "193.168.0.1", "168.254.0.1", "1.0.0.10", "1.0.168.192"})
    EXPECT_FALSE(is_private(host)) << host;
}

// The test moves to a network namespace with nothing but a loopback device, so no packet leaves it. The relay
// has a private address, as behind a router, and a route decides which address its callers have.
class Callers : public ::testing::Test {
 protected:
  static constexpr const char* relay_address = "10.0.0.1:47474";
  static constexpr const char* school = "192.168.7.7";
  static constexpr const char* internet = "203.0.113.7";

  void SetUp() override {
    if (unshare(CLONE_NEWNET) != 0) GTEST_SKIP() << "A network namespace cannot be made here.";
    ip("link set lo up");
    for (const char* host : {"10.0.0.1", school, internet}) ip(fmt::format("address add {} dev lo", host));
    // Wine does not answer from the address that a socket is bound to.
    for (const char* host : {school, internet})
      ip(fmt::format("route replace local {} dev lo table local src 10.0.0.1", host));
    call_from(internet);
  }

  static void call_from(const char* host) {
    ip(fmt::format("route replace local 10.0.0.1 dev lo table local src {}", host));
  }

  // Whether the relay stores the group and the home of a new player. If not, it stores neither and says why.
  static bool takes_newcomer(const RunningRelay& relay, const std::string& token = "") {
    Notebook player;
    const sync::SpaceId group = player.found().id;
    for (const sync::SpaceId& space : {group, player->home()}) {
      player.write(space, "Hello");
      player.add_blob(space, noise(1000));
    }
    const auto before = relay.spaces();
    const sync::Progress progress = visit(player, relay, {.token = token});
    if (progress.problems.empty()) {
      EXPECT_EQ(relay.spaces().size(), before.size() + 2);
    } else {
      const auto reason = says(token.empty() ? "takes a token" : "not one of this relay's");
      EXPECT_THAT(progress.problems, ElementsAre(reason, reason));
      EXPECT_EQ(relay.spaces(), before);
    }
    return progress.problems.empty();
  }

 private:
  static void ip(const std::string& command) {
    const Finished finished = run({"ip", "-batch", "-"}, command + "\n");
    if (finished.status != 0) throw std::runtime_error("ip " + command + " failed: " + finished.err);
  }
};

TEST_F(Callers, NeedATokenWhereTheConfigAndTheLogSay) {
  struct Rule {
    const char* config;
    bool takes_school;
    bool takes_internet;
    const char* log;
  };
  for (const Rule& rule : {
           Rule{"", true, false, "Except from loopback and private addresses, a new space takes the token"},
           Rule{"without_token: nobody", false, false, "From every address, a new space takes the token"},
           Rule{"without_token: anyone", true, true, "Anyone may bring new spaces"},
           Rule{"tokens: [sesame]", false, false,
                "From every address, a new space takes a token from the config"},
           Rule{"tokens: [sesame]\nwithout_token: local", true, false,
                "private addresses, a new space takes a token"},
       }) {
    SCOPED_TRACE(rule.config);
    RunningRelay relay(rule.config, relay_address);
    call_from(school);
    EXPECT_EQ(takes_newcomer(relay), rule.takes_school);
    call_from(internet);
    EXPECT_EQ(takes_newcomer(relay), rule.takes_internet);
    EXPECT_EQ(takes_newcomer(relay, "guess"), rule.takes_internet);
    EXPECT_TRUE(takes_newcomer(relay, relay.token()));
    EXPECT_THAT(relay.stop().err, HasSubstr(rule.log));
  }
}

TEST_F(Callers, WhoBroughtAGroupAtSchoolGoOnFromAnywhereAndSoDoTheirPupils) {
  const RunningRelay relay("", relay_address);
  call_from(school);
  const Teacher teacher(relay);
  teacher({"bundle", "export", teacher.files / "stick"});

  call_from(internet);
  const Cli ana("Ana");
  const Cli ben("Ben");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  ben({"group", "join", teacher.invite, "--bundle", teacher.files / "stick"});
  ben({"chat", "say", "4b", "From home"});
  ben({"relay", "add", relay.address});
  teacher({"chat", "say", "4b", "So am I"});
  for (const Cli* each : std::array<const Cli*, 2>{&teacher, &ana}) (*each)({"sync", relay.address});
  EXPECT_THAT(ana.chat(), UnorderedElementsAre("Ben: From home", "Teacher: So am I"));
  EXPECT_TRUE(is_told(Cli("Eve"), {"relay", "add", relay.address}, "takes a token"));
  EXPECT_EQ(relay.spaces().size(), 4U) << "One group, and the homes of its three members.";
}

TEST_F(Callers, WithAnUnrelatedGroupSyncTheirClassAndGetANote) {
  const RunningRelay relay("", relay_address);
  Notebook teacher;
  Notebook ana;
  const sync::Group group = teacher.found();
  visit(teacher, relay, {.token = relay.token()});
  const sync::SpaceId club = ana.found("Secret club").id;
  for (const sync::SpaceId& space : {club, ana->home()}) ana.write(space, "Mine");

  const sync::Progress joining = visit(ana, relay, {.invite = group.invite});
  ana.write(group.id, "Done");
  for (const sync::Progress& progress : {joining, visit(ana, relay)}) {
    EXPECT_THAT(progress.problems, IsEmpty());
    EXPECT_THAT(progress.notes, ElementsAre(::testing::AllOf(says("Secret club"), says("takes a token"))));
  }
  EXPECT_EQ(ana.group(group.id).unsent, 0U);
  EXPECT_GT(ana.group(club).unsent, 0U);
  EXPECT_THAT(relay.spaces(), UnorderedElementsAre(Key(group.id), Key(ana->home())));

  // Whoever shows a token means to bring groups, so for them it is a failure.
  EXPECT_THAT(visit(ana, relay, {.token = "guess"}).problems, ElementsAre(says("not one of this relay's")));
}

TEST_F(Callers, WithAnOldCodeLeaveWaitingWorkButNoHome) {
  const RunningRelay relay("", relay_address);
  const Teacher teacher(relay, relay.token());
  Cli("Ben")({"group", "join", teacher.invite, "--peer", relay.address});
  teacher({"sync", relay.address});
  teacher({"bundle", "export", teacher.files / "stick"});
  teacher({"group", "remove", "4b", "Ben"});
  teacher({"sync", relay.address});
  const std::size_t spaces = relay.spaces().size();

  const Cli eve("Eve");
  EXPECT_TRUE(eve.refuses({"group", "join", teacher.invite, "--peer", relay.address}, "has been replaced"));
  eve({"group", "join", teacher.invite, "--bundle", teacher.files / "stick"});
  eve({"chat", "say", "4b", "Let me in"});
  EXPECT_TRUE(is_told(eve, {"relay", "add", relay.address}, "new code"));
  EXPECT_TRUE(is_told(eve, {"sync", relay.address}, "Join one with its current code"));
  EXPECT_EQ(relay.spaces().size(), spaces);

  sync::Replica stored = must(relay::open_data(relay.data()));
  const std::vector<sync::WaitingWork> waiting = must(stored.groups()).at(0).waiting;
  ASSERT_EQ(waiting.size(), 1U);
  EXPECT_EQ(eve({"status"}).at("player"), waiting[0].player.hex());
  EXPECT_GT(waiting[0].changes, 0U);
}

TEST_F(Callers, ThatAreRelaysBringSpacesOnlyOnceTheyAreListed) {
  RunningRelay relay("", relay_address);
  call_from(school);
  RunningRelay other("", fmt::format("{}:0", school));
  const Teacher teacher(other);
  const std::string dial = fmt::format("peers: [{{key: {}, address: '{}'}}]", relay.key(), relay.address);
  other.stop();
  other.start(dial);
  ASSERT_TRUE(other.reports("connections{peer=\"relay\"} 1"));
  other.stop();
  relay.stop();
  EXPECT_THAT(relay.spaces(), IsEmpty());

  relay.start(fmt::format("peers: [{{key: {}}}]", other.key()));
  other.start(dial);
  EXPECT_TRUE(eventually([&] { return relay.spaces() == other.spaces(); }));
  EXPECT_THAT(relay.stop().err, HasSubstr("Peers bring whatever they hold"));
}

}  // namespace
}  // namespace mythtrail::test
