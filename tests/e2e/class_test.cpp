// A class on the command line, over loopback and by bundle.
#include <gmock/gmock.h>

#include <csignal>

#include "sync/store/database.h"
#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class AClass : public ::testing::Test {
 protected:
  void join(const Cli& pupil) { pupil({"group", "join", invite, "--peer", serving.address}); }

  static void expect_agreement(const std::vector<const Cli*>& devices) {
    for (const Cli* device : devices) {
      EXPECT_EQ(device->group().at("digest"), devices[0]->group().at("digest"));
      EXPECT_EQ(device->chat(), devices[0]->chat());
      EXPECT_EQ((*device)({"verify"}).at("ok"), true);
    }
  }

  Cli teacher{"Ms Holt"};
  Cli ana{"Ana"};
  Cli ben{"Ben"};
  std::string invite = teacher({"group", "create", "4b"}).at("invite");
  Serving serving{teacher};
};

TEST_F(AClass, ChangesTravelThroughAClassmateWhoAlsoLetsOthersJoin) {
  const Json joined = ana({"group", "join", invite, "--peer", serving.address});
  EXPECT_EQ(joined.at("id"), teacher.group().at("id"));
  EXPECT_EQ(joined.at("name"), "4b");
  EXPECT_EQ(teacher({"group", "members", "4b"}).at("members").at(1).at("name"), "Ana");

  const Serving anas(ana);
  ben({"group", "join", invite, "--peer", anas.address});
  ben({"chat", "say", "4b", "Found it"});
  const Json synced = ben({"sync", anas.address});
  EXPECT_EQ(synced.at("sent"), 1);
  EXPECT_EQ(synced.at("received"), 0);
  EXPECT_GT(synced.at("bytes_sent"), 0);
  EXPECT_GT(synced.at("bytes_received"), 0);
  ana({"sync", serving.address});

  EXPECT_THAT(teacher.chat(), ElementsAre("Ben: Found it"));
  EXPECT_EQ(teacher.group().at("members"), 3);
  expect_agreement({&teacher, &ana, &ben});
  EXPECT_EQ(serving.process.stop(SIGTERM).status, 0);
}

TEST_F(AClass, ServePassesOnWhatOtherCommandsWriteMeanwhile) {
  join(ana);
  Serving anas(ana, {"--peer", serving.address});
  teacher({"chat", "say", "4b", "Lunch!"});
  ana({"chat", "say", "4b", "Hungry"});
  EXPECT_TRUE(eventually([&] { return ana.chat().size() == 2 && teacher.chat().size() == 2; }));
  EXPECT_EQ(anas.process.stop(SIGINT).status, 0);
  expect_agreement({&teacher, &ana});
  EXPECT_TRUE(ben.refuses({"serve", "--listen", serving.address}, serving.address));
}

TEST_F(AClass, AWrongCodeOrAnUnreachableAddressIsNamedAndStoresNothing) {
  const Json before = teacher.group();
  std::string mistyped = invite;
  mistyped[0] = mistyped[0] == 'A' ? 'B' : 'A';
  const std::string of_another_group = ben({"group", "create", "Club"}).at("invite");
  EXPECT_TRUE(ana.refuses({"group", "join", mistyped, "--peer", serving.address}, "invite code"));
  EXPECT_TRUE(ana.refuses({"group", "join", of_another_group, "--peer", serving.address}, "invite code"));
  EXPECT_TRUE(ana.refuses({"group", "join", invite}, "exactly one of", 2));
  EXPECT_TRUE(ana.refuses({"sync", "127.0.0.1:port"}, "host:port"));
  EXPECT_TRUE(ana.refuses({"relay", "add", serving.address}, "relay"));
  EXPECT_THAT(ana.run({"sync", serving.address}).out, HasSubstr("no group in common"));
  EXPECT_EQ(teacher.group(), before);

  // It keeps its port, and answers nothing.
  kill(serving.process.pid(), SIGSTOP);
  EXPECT_TRUE(ana.refuses({"group", "join", invite, "--peer", serving.address}, serving.address));
}

TEST_F(AClass, ARecoveryCodeAndOneClassmateRestoreALostDevice) {
  join(ana);
  join(ben);
  ben({"deck", "create", "Trolls", "--from", "starter deck"});
  ben({"chat", "say", "4b", "Mind the pond"});
  serving.process.stop(SIGTERM);
  const Serving anas(ana);
  ben({"sync", anas.address});

  const Cli found;
  EXPECT_EQ(found({"init", "--recover", ben({"recovery-code"}).at("recovery_code")}).at("player"),
            ben({"status"}).at("player"));
  found({"sync", anas.address});
  EXPECT_EQ(found({"status"}), ben({"status"}));
  EXPECT_EQ(found({"decks"}), ben({"decks"}));

  found({"chat", "say", "4b", "Back again"});
  found({"sync", anas.address});
  EXPECT_THAT(ana.chat(), ElementsAre("Ben: Mind the pond", "Ben: Back again"));
  expect_agreement({&ana, &found});
}

TEST_F(AClass, ARemovedMemberNeitherReadsNorWritesNorComesBack) {
  join(ana);
  join(ben);
  ben({"chat", "say", "4b", "before"});
  ben({"sync", serving.address});
  const std::string new_invite = teacher({"group", "remove", "4b", "ben"}).at("invite");
  teacher({"chat", "say", "4b", "secret"});
  ben({"chat", "say", "4b", "after"});

  const Finished refused = ben.run({"sync", serving.address});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("removed"));
  EXPECT_THAT(ben.chat(), ::testing::Not(::testing::Contains("Ms Holt: secret")));
  ana({"sync", serving.address});
  EXPECT_THAT(ana.chat(), ElementsAre("Ben: before", "Ms Holt: secret"));

  const Cli cem("Cem");
  EXPECT_TRUE(cem.refuses({"group", "join", invite, "--peer", serving.address}, "code"));
  cem({"group", "join", new_invite, "--peer", serving.address});
  EXPECT_EQ(cem.group().at("members"), 3);
  expect_agreement({&teacher, &cem});
}

TEST_F(AClass, ABundleLetsAPupilJoinAndReply) {
  teacher({"chat", "say", "4b", "Welcome"});
  const std::string stick = teacher.files / "class.bundle";
  EXPECT_GE(teacher({"bundle", "export", stick}).at("changes"), 2);
  EXPECT_THAT(contents_of(stick), ::testing::Not(HasSubstr("Welcome")));
  EXPECT_EQ(ana({"group", "join", invite, "--bundle", stick}).at("name"), "4b");
  ana({"chat", "say", "4b", "Thanks"});
  ana({"bundle", "export", stick});
  EXPECT_GE(teacher({"bundle", "import", stick}).at("changes"), 2);
  EXPECT_EQ(teacher({"bundle", "import", stick}).at("changes"), 0);
  EXPECT_THAT(teacher.chat(), ElementsAre("Ms Holt: Welcome", "Ana: Thanks"));
  expect_agreement({&teacher, &ana});
}

TEST_F(AClass, ABundleWithAChangedByteOrCutShortIsRefusedWhole) {
  join(ana);
  teacher({"chat", "say", "4b", "Welcome"});
  teacher({"bundle", "export", teacher.files / "class.bundle"});
  const std::string whole = contents_of(teacher.files / "class.bundle");
  for (std::size_t at = 0; at < whole.size(); at += whole.size() / 12) {
    std::string changed = whole;
    changed[at] ^= 1;
    EXPECT_TRUE(ana.refuses({"bundle", "import", ana.files.write("bad", changed)}, "bundle")) << at;
    EXPECT_TRUE(ana.refuses({"bundle", "import", ana.files.write("bad", whole.substr(0, at))}, "bundle"))
        << at;
  }
  EXPECT_TRUE(ben.refuses({"bundle", "import", teacher.files / "class.bundle"}, "bundle"));
  EXPECT_TRUE(ana.refuses({"bundle", "export", ana.home() / "replica.db"}, "Choose another name"));
}

TEST_F(AClass, VerifyFindsAChangedViewAndLeavesItAlone) {
  teacher({"chat", "say", "4b", "Homework"});
  sync::Database(teacher.home() / "replica.db").run("UPDATE chat_messages SET by_leader = NOT by_leader");
  EXPECT_TRUE(teacher.refuses({"verify"}, "damaged"));
  EXPECT_EQ(Json::parse(teacher.run({"--json", "verify"}).out).at("ok"), false);
}

TEST_F(AClass, DeletingWarnsOfUnsentWorkAndNoPeerBringsTheGroupBack) {
  join(ana);
  ana({"chat", "say", "4b", "Goodbye"});
  EXPECT_TRUE(ana.refuses({"group", "delete", "4b"}, "--force"));
  ana({"sync", serving.address});
  ana({"group", "delete", "4b"});
  std::ignore = ana.run({"sync", serving.address});
  EXPECT_TRUE(ana({"status"}).at("groups").empty());

  join(ana);
  teacher({"group", "close", "4b"});
  ana({"sync", serving.address});
  EXPECT_THAT(ana.chat(), ElementsAre("Ana: Goodbye"));
  EXPECT_TRUE(ana.refuses({"chat", "say", "4b", "Hello?"}, "closed"));
}

TEST(Demo, PlaysTheWholeStoryAndLeavesTheHomeAlone) {
  const Cli nobody;
  const Finished demo = nobody.run({"demo"});
  EXPECT_EQ(demo.status, 0) << demo.err;
  EXPECT_THAT(demo.out, HasSubstr("Ben finished 4 stations with 1 wrong answer."));
  EXPECT_THAT(demo.out, HasSubstr("All 3 devices verify"));
  EXPECT_FALSE(std::filesystem::exists(nobody.home()));
}

}  // namespace
}  // namespace mythtrail::test
