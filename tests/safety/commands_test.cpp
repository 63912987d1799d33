// The same on the real command line, with real connections.
#include "tests/e2e/support/cli.h"
#include "tests/safety/walk.h"
#include "tests/support/sentences.h"

namespace mythtrail::test {
namespace {

class DayByCommands : public ::testing::Test {
 protected:
  void publish(std::string_view extra, int stations) const {
    teacher({"quest", "publish", teacher.files.write("ring.yaml", device::ring_quest(stations, extra)),
             "--group", "4b"});
  }

  static std::string first_station(const Cli& team, Words options = {}) {
    options.insert(options.begin(),
                   {"quest", "play", "ring", "--script", team.files.write("steps", "goto 50,8\nvisit gate")});
    return team(options).at("open").at(0);
  }

  const Cli teacher{"Ms Holt"};
  const std::string invite = teacher({"group", "create", "4b"}).at("invite");
  const Serving served{teacher};
};

TEST_F(DayByCommands, NineTeamsThatJoinOneAfterAnotherAreSpreadEvenly) {
  publish("", 4);
  std::array<Cli, 9> teams;
  for (const Cli& team : teams) {
    team({"init", "--name", "Team"});
    team({"group", "join", invite, "--peer", served.address});
  }
  std::map<std::string, int> beginning;
  for (const Cli& team : teams) ++beginning[first_station(team)];
  EXPECT_EQ(beginning, (std::map<std::string, int>{{"s0", 3}, {"s1", 2}, {"s2", 2}, {"s3", 2}}));
}

TEST_F(DayByCommands, NineTeamsFromOneBundleAreSpreadEvenlyByTheirNumbers) {
  teacher({"bundle", "export", teacher.files / "class.bundle"});
  publish("", 4);
  Cli("Mr Roth")({"group", "join", invite, "--peer", served.address});
  teacher({"bundle", "export", teacher.files / "quest.bundle"});
  std::map<std::string, int> beginning;
  for (int number = 1; number <= 9; ++number) {
    const Cli team("Team");
    team({"group", "join", invite, "--bundle", teacher.files / "class.bundle"});
    team({"bundle", "import", teacher.files / "quest.bundle"});
    EXPECT_TRUE(team.refuses({"quest", "play", "ring", "--team", "0"}, "from 1 to 999"));
    ++beginning[first_station(team, {"--team", std::to_string(number)})];
  }
  EXPECT_EQ(beginning, (std::map<std::string, int>{{"s0", 3}, {"s1", 2}, {"s2", 2}, {"s3", 2}}));
}

TEST_F(DayByCommands, TeamsFromOneBundleGoByTheirIdsUntilTheyHaveSynced) {
  publish("", 9);
  teacher({"bundle", "export", teacher.files / "class.bundle"});
  std::array<Cli, 6> teams;
  for (const Cli& team : teams) {
    team({"init", "--name", "Team"});
    team({"group", "join", invite, "--bundle", teacher.files / "class.bundle"});
  }
  const auto synced = std::span(teams).first(3);
  for (int round = 0; round < 2; ++round) {
    for (const Cli& team : synced) team({"sync", served.address});
  }
  Words stations;
  for (const Cli& team : synced) stations.push_back(first_station(team));
  EXPECT_THAT(stations, testing::UnorderedElementsAre("s0", "s1", "s2"));
  EXPECT_THAT(synced[0].run({"quest", "play", "ring", "--again", "--team", "9"}).err,
              testing::HasSubstr("--team is not used"));
  for (const Cli& team : std::span(teams).last(3)) {
    const std::string id = team({"status"}).at("player");
    EXPECT_EQ(first_station(team), fmt::format("s{}", std::stoi(id.substr(0, 2), nullptr, 16) % 9));
  }
}

TEST_F(DayByCommands, ALeaderSetsAFirstStationAnnouncesAndGivesTheStartCode) {
  publish("start_code: true\nminutes: 45", 3);
  const Cli foxes("Foxes");
  foxes({"group", "join", invite, "--peer", served.address});
  EXPECT_TRUE(foxes.refuses({"quest", "ring", "ring"}, "leaders"));
  EXPECT_TRUE(teacher.refuses({"quest", "ring", "ring", "--first", "s2"}, "--player", 2));
  EXPECT_EQ(teacher({"quest", "ring", "ring", "--player", "Foxes", "--first", "s2"})
                .at("teams")
                .at(0)
                .at("station"),
            "s2");
  teacher({"chat", "announce", "4b", "Off you go"});
  foxes({"sync", served.address});
  EXPECT_THAT(foxes.chat(), testing::ElementsAre("Ms Holt: Off you go"));

  EXPECT_TRUE(foxes.refuses({"quest", "play", "ring"}, "waits for its start code"));
  EXPECT_EQ(foxes({"quest", "play", "ring", "--code", teacher({"quest", "codes", "ring"}).at("start")})
                .at("minutes_left"),
            45);
  EXPECT_EQ(first_station(foxes), "s2");
}

TEST_F(DayByCommands, TheSheetsHaveTheMeetingAndOnlyTheKeyHasTheStartCode) {
  publish("start_code: true\nmeet: {at: '50.002, 8', time: 2 pm}\nphone: 0664 123456", 3);
  const auto printed = [&](const std::string& parts) {
    teacher({"quest", "print", "ring", "-o", teacher.files / "out.pdf", "--parts", parts});
    return Process({"pdftotext", teacher.files / "out.pdf", "-"}).wait().out;
  };
  using testing::HasSubstr;
  const std::string code = teacher({"quest", "codes", "ring"}).at("start");
  EXPECT_THAT(printed("sheets"),
              testing::AllOf(HasSubstr("14:00"), HasSubstr("0664 123456"), testing::Not(HasSubstr(code))));
  EXPECT_THAT(printed("key"), HasSubstr(code));
}

TEST_F(DayByCommands, AStationReachedByARecordedWalkIsFlagged) {
  publish("check_in: [gps]", 3);
  const Cli foxes("Foxes");
  foxes({"group", "join", invite, "--peer", served.address});
  foxes.files.write("walk.nmea", rmc(0, 50, 8) + rmc(5, 50, 8) + rmc(10, 50, 8));
  foxes({"quest", "play", "ring", "--script", foxes.files.write("steps", "walk walk.nmea gate\nvisit gate")});
  foxes({"sync", served.address});
  EXPECT_EQ(teacher({"results", "4b"}).at("runs").at(0).at("by_hand"), 1);
}

}  // namespace
}  // namespace mythtrail::test
