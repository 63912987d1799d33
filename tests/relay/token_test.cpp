// The relay's own token, and those that an operator lists in its place.

#include "base/text.h"
#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

// These callers are on loopback.
constexpr const char* ask_everybody = "without_token: nobody";

::testing::AssertionResult is_refused(const RunningRelay& relay, const std::string& token) {
  return is_told(Cli("Eve"), {"relay", "add", relay.address, "--token", token}, "not one of this relay's");
}

TEST(Token, IsEachRelaysOwnAndForgivesHowItIsTyped) {
  const RunningRelay relay(ask_everybody);
  std::string token = relay.token();
  EXPECT_THAT(token, ::testing::MatchesRegex("([0-9A-Z]{4}-){3}[0-9A-Z]{5}"));
  EXPECT_TRUE(is_refused(relay, RunningRelay().token()));
  EXPECT_TRUE(is_refused(relay, token.substr(0, token.size() - 1)));
  EXPECT_TRUE(is_refused(relay, "\u2013"));

  std::erase(token, '-');
  const Teacher teacher(relay, folded(token));
  EXPECT_THAT(relay.run({"list"}).out, HasSubstr(teacher.id));
}

TEST(Token, OutlastsARestoreAndShowsNowhereElse) {
  RunningRelay relay(ask_everybody);
  const std::string token = relay.token();
  const Teacher teacher(relay, token);
  EXPECT_TRUE(is_refused(relay, token + "0"));
  ASSERT_EQ(relay.run({"backup", relay.files / "backup.db"}).status, 0);
  const Finished log = relay.stop();
  for (const std::string& text : {log.out, log.err, contents_of(relay.data() / "metrics.prom"),
                                  relay.run({"config"}).out, relay.run({"list"}).out}) {
    EXPECT_THAT(text, Not(IsEmpty()));
    EXPECT_THAT(text, Not(HasSubstr(token)));
  }

  std::filesystem::remove_all(relay.data());
  std::filesystem::create_directory(relay.data());
  std::filesystem::rename(relay.files / "backup.db", relay.file());
  relay.start(ask_everybody);
  EXPECT_EQ(relay.token(), token);
  teacher({"group", "create", "5a"});
  EXPECT_EQ(teacher.run({"sync", relay.address}).status, 0);
}

// Teachers have it written down, so no later version may derive another.
TEST(Token, OfAFolderFromTheFirstReleaseIsAlwaysTheSame) {
  const Scratch data;
  data.write("relay.db", contents_of(MYTHTRAIL_FIXTURES "/0.1.0/relay.db"));
  EXPECT_EQ(run({program("mythtrail-relay"), "--data", data.path(), "token"}).out, "JA2K-GZ4Y-4A36-6R301\n");
}

TEST(Token, GivesWayToAListWhileTheSpacesStay) {
  RunningRelay relay(ask_everybody);
  const std::string own = relay.token();
  const Teacher teacher(relay, own);
  relay.stop();
  relay.start("tokens: [other, sesame]");
  EXPECT_EQ(relay.run({"token"}).out, "other\nsesame\n");
  for (const std::string& token : {own, std::string("Sesame")}) EXPECT_TRUE(is_refused(relay, token));
  const Teacher colleague(relay, "sesame");
  teacher({"chat", "say", "4b", "Still here"});
  EXPECT_EQ(teacher({"sync", relay.address}).at("sent"), 1);

  relay.stop();
  relay.start("tokens: []");
  EXPECT_THAT(relay.run({"token"}).err, HasSubstr("takes no token"));
  EXPECT_TRUE(is_refused(relay, own));
  EXPECT_TRUE(is_told(Cli("Eve"), {"relay", "add", relay.address}, "takes a token"));
}

TEST(Token, IsNotAskedOfAPupilWhoAlsoHasAnotherGroup) {
  const RunningRelay relay("tokens: [sesame]");
  const Teacher teacher(relay, "sesame");
  const Cli ana("Ana");
  const std::string club = ana({"group", "create", "Secret club"}).at("id");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  ana({"chat", "say", "4b", "Done"});
  for (const Cli* each : std::array<const Cli*, 2>{&ana, &teacher}) (*each)({"sync", relay.address});
  EXPECT_THAT(teacher.chat(), ElementsAre("Ana: Done"));
  EXPECT_THAT(relay.run({"list"}).out, Not(HasSubstr(club)));
}

}  // namespace
}  // namespace mythtrail::test
