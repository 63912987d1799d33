// One device on the command line: usage, the home, chat and decks.
#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(CommandLine, WrongUsageEndsWith2AndARefusalWith1) {
  const Cli ana("Ana");
  EXPECT_TRUE(ana.refuses({"statsu"}, "There is no command \"statsu\"", 2));
  EXPECT_TRUE(ana.refuses({"group"}, "A command is missing", 2));
  EXPECT_TRUE(ana.refuses({"group", "create"}, "NAME is required", 2));
  EXPECT_TRUE(ana.refuses({"group", "create", "4b", "--authors", "nobody"}, "owner or everyone", 2));
  EXPECT_TRUE(ana.refuses({"init"}, "--name or --recover", 2));
  EXPECT_TRUE(ana.refuses({"cards", "--stars", "-1"}, "a whole number from 0 to 10", 2));
  EXPECT_TRUE(ana.refuses({"chat", "log", "4b"}, "no group yet"));
  EXPECT_TRUE(ana.refuses({"booster", "buy"}, "costs 100 and you have 0"));
  EXPECT_TRUE(ana.refuses({"booster", "open"}, "no booster"));
  EXPECT_THAT(Json::parse(ana.run({"--json", "booster", "open"}).out).at("error"), HasSubstr("no booster"));
}

TEST(CommandLine, StatusHasTheDocumentedKeys) {
  const Cli ana;
  const Json made = ana({"init", "--name", " Ana "});
  const Json group = ana({"group", "create", "4b"});
  const Json status = ana({"status"});
  EXPECT_EQ(status.at("player"), made.at("player"));
  EXPECT_EQ(status.at("name"), "Ana");
  EXPECT_EQ(status.at("money"), 0);
  EXPECT_GE(status.at("cards"), 20);
  EXPECT_EQ(status.at("boosters"), 0);
  EXPECT_EQ(status.at("stats").at("decks"), 1);
  EXPECT_EQ(ana.group().at("id"), group.at("id"));
  EXPECT_EQ(ana.group().at("name"), "4b");
  EXPECT_EQ(ana.group().at("members"), 1);
  EXPECT_EQ(ana({"group", "invite", "4B"}).at("invite"), group.at("invite"));
  EXPECT_EQ(ana({"recovery-code"}).at("recovery_code"), made.at("recovery_code"));
  EXPECT_EQ(ana({"verify"}).at("ok"), true);
}

TEST(CommandLine, AFailedInitMakesNothingAndASecondOneReplacesNothing) {
  const Cli ana;
  EXPECT_TRUE(ana.refuses({"status"}, "init --name"));
  EXPECT_TRUE(ana.refuses({"init", "--name", "  "}, "cannot be empty"));
  EXPECT_TRUE(ana.refuses({"init", "--recover", "ABCD-EFGH"}, "recovery code"));
  EXPECT_FALSE(std::filesystem::exists(ana.home()));
  ana({"init", "--name", "Ana"});
  EXPECT_TRUE(ana.refuses({"init", "--name", "Ben"}, "already holds a player"));

  ana({"init", "--name", "Ben", "--another"});
  const Json players = ana({"players"}).at("players");
  ASSERT_EQ(players.size(), 2U);
  EXPECT_EQ(players[0].at("name"), "Ana");
  EXPECT_EQ(players[1].at("name"), "Ben");
}

TEST(CommandLine, ADamagedReplicaIsNeverOverwritten) {
  const Cli ana("Ana");
  const std::string whole = contents_of(ana.home() / "replica.db");
  for (const std::string& damaged : {"X" + whole.substr(1), whole.substr(0, whole.size() / 2)}) {
    ana.files.write("home/replica.db", damaged);
    EXPECT_TRUE(ana.refuses({"status"}, "damaged"));
    EXPECT_TRUE(ana.refuses({"verify"}, "damaged"));
    EXPECT_TRUE(ana.refuses({"init", "--name", "Ben"}, "left as it is"));
    EXPECT_TRUE(contents_of(ana.home() / "replica.db") == damaged);
  }
}

TEST(CommandLine, ChatLinesAreReadAsPeopleSaveThem) {
  const Cli ana("Ana");
  ana({"group", "create", "4b"});
  EXPECT_THAT(ana.chat(), ElementsAre());
  const auto file = ana.files.write("lines.txt", "\uFEFFone\r\n\r\n  two \rthree\n\nfour");
  EXPECT_EQ(ana({"chat", "say", "4b", "--lines", file}).at("written"), 4);
  EXPECT_THAT(ana.chat(), ElementsAre("Ana: one", "Ana: two", "Ana: three", "Ana: four"));
  EXPECT_EQ(ana.run({"chat", "log", "4b", "--last", "1"}).out, "★ Ana: four\n");

  EXPECT_TRUE(ana.refuses({"chat", "say", "4b", "--lines", ana.files.write("latin1.txt", "ok\ncaf\xE9\n")},
                          "line 2"));
  EXPECT_TRUE(
      ana.refuses({"chat", "say", "4b", "--lines", ana.files.write("long.txt", std::string(70'000, 'x'))},
                  "longer than"));
  EXPECT_TRUE(ana.refuses({"chat", "say", "4b", "--lines", ana.files / "missing.txt"}, "missing.txt"));
  EXPECT_TRUE(ana.refuses({"chat", "say", "4b", "--lines", ana.home()}, "is a folder"));
}

TEST(CommandLine, UsersTextStaysText) {
  const Cli ana("Ana'); DROP TABLE chat;--");
  ana({"group", "create", "status"});
  const std::string text = "\x1b[2J{} %s\nTeacher: go home";
  ana({"chat", "say", "status", text});
  EXPECT_EQ(ana({"chat", "log", "status"}).at("messages").at(0).at("text"), text);
  EXPECT_EQ(ana.run({"chat", "log", "status"}).out,
            "★ Ana'); DROP TABLE chat;--: \uFFFD[2J{} %s\n  | Teacher: go home\n");
  EXPECT_THAT(ana.run({"chat", "log", text}).err, Not(HasSubstr("\x1b")));
  EXPECT_TRUE(ana.refuses({"name", "\x1b[31m"}, "control characters"));
}

TEST(CommandLine, ColumnsLineUpInAnyScript) {
  const Cli ana("Ana");
  ana({"deck", "create", "王小明"});
  ana({"deck", "create", "Zoe\u0308"});
  const std::string table = ana.run({"decks"}).out;
  EXPECT_THAT(table, HasSubstr("  Starter deck  2"));
  EXPECT_THAT(table, HasSubstr("  王小明        0"));
  EXPECT_THAT(table, HasSubstr("  Zoe\u0308           0"));
}

TEST(CommandLine, TwoGroupsWithOneNameAreToldApartById) {
  const Cli ana("Ana");
  ana({"group", "create", "4b"});
  const std::string second = ana({"group", "create", "4B"}).at("id");
  EXPECT_TRUE(ana.refuses({"chat", "say", "4b", "Hello"}, second));
  ana({"chat", "say", second.substr(0, 8), "Hello"});
  EXPECT_EQ(ana({"chat", "log", second}).at("messages").size(), 1U);
}

TEST(CommandLine, DecksAreBuiltFromOwnedCards) {
  const Cli ana("Ana");
  const Json card = ana({"cards", "--type", "spell"}).at("cards").at(0);
  const std::string id = card.at("id");
  EXPECT_TRUE(ana.refuses({"deck", "delete", "starter deck"}, "last complete deck"));
  EXPECT_EQ(ana({"deck", "create", "Small", id}).at("complete"), false);
  EXPECT_TRUE(ana.refuses({"deck", "choose", "small"}, "20"));
  EXPECT_TRUE(ana.refuses({"deck", "add", "small", id, id, id, id}, "you own"));
  EXPECT_TRUE(ana.refuses({"deck", "add", "small", "no-such-card"}, "You own no card"));
  EXPECT_EQ(ana({"deck", "remove", "small", card.at("name")}).at("cards").size(), 0U);

  ana({"deck", "create", "Copy", "--from", "Starter deck"});
  const Json hero = ana({"heroes"}).at("heroes").back();
  ana({"deck", "hero", "copy", hero.at("name")});
  EXPECT_TRUE(ana.refuses({"deck", "hero", "copy", "bob"}, "There is no hero"));
  EXPECT_EQ(ana({"deck", "rename", "copy", "Mine"}).at("hero"), hero.at("id"));
  ana({"deck", "delete", "starter deck"});
  const Json decks = ana({"decks"}).at("decks");
  ASSERT_EQ(decks.size(), 2U);
  EXPECT_EQ(decks[0].at("name"), "Mine");
  EXPECT_EQ(decks[0].at("chosen"), true);
}

}  // namespace
}  // namespace mythtrail::test
