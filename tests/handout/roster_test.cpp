// Who is ready, and the screens that show it.
#include "game/device/roster.h"

#include <gmock/gmock.h>
#include <sched.h>

#include "game/device/quests.h"
#include "game/platform/maps/shelf.h"
#include "tests/handout/town.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

struct Readiness : ::testing::Test {
  int ready() { return teacher({"group", "roster", "Class"}).at("ready"); }

  TownTeacher teacher;
  Cli ana{"<b>Ana =1+1"};
  Cli ben{"../Ben"};
};

TEST_F(Readiness, FollowsEveryVersionAndTravelsThroughAClassmate) {
  const Serving served(teacher);
  ana({"group", "join", teacher.invite, "--peer", served.address});
  ben({"group", "join", teacher.invite, "--peer", served.address});
  EXPECT_EQ(ready(), 0);
  teacher.publish();
  EXPECT_EQ(ready(), 0);
  ana({"sync", served.address});
  EXPECT_EQ(ready(), 1);
  ben({"sync", Serving(ana).address});
  EXPECT_EQ(ready(), 1);
  ana({"sync", served.address});
  EXPECT_EQ(ready(), 2);
  EXPECT_EQ(ana({"sync", served.address}).at("sent"), 0);

  device::Device bens = must(platform::Home(ben.home()).open());
  device::Quests quests(bens);
  EXPECT_EQ(must(quests.file(must(quests.find("walk")).ref, "town.map")),
            contents_of(teacher.files / "town.map"));

  teacher.publish("language: de\n" + town_quest);
  EXPECT_EQ(ready(), 0);
  ben({"sync", served.address});
  EXPECT_EQ(ready(), 1);
  EXPECT_EQ(teacher({"verify"}).at("ok"), true);
}

TEST_F(Readiness, AQuestWhoseMapHasNotArrivedDoesNotCount) {
  teacher.publish();
  // The teacher's device loses the map, so that it can pass on the quest alone.
  device::Device teachers = must(platform::Home(teacher.home()).open());
  must(teachers.replica().write([](sync::Transaction& transaction) -> Result<> {
    transaction.db().script("DELETE FROM sync_blobs");
    return {};
  }));
  ana({"group", "join", teacher.invite, "--peer", Serving(teacher).address});
  EXPECT_EQ(ana({"quest", "list"}).at("quests").at(0).at("ready"), false);
  const Json entry = teacher({"group", "roster", "Class"}).at("members").at(0);
  EXPECT_EQ(entry.at("name"), "<b>Ana =1+1");
  EXPECT_EQ(entry.at("ready"), false);
}

const std::string to_hand_out = "tap camp\ntap to-workshop\ntap to-hand-out\n";

TEST_F(Readiness, TheWindowPrintsUnderANameThatStaysInItsFolder) {
  teacher.publish();
  const std::filesystem::path folder = teacher.files / "out";
  std::filesystem::create_directory(folder);
  setenv("HOME", folder.c_str(), 1);
  EXPECT_TRUE(Display().plays(teacher.home(), to_hand_out + R"(
    expect Nobody has joined yet
    expect ../x <b>Walk</b> =1+1
    tap print-walk
    tap pdf-all
    tap yes
    expect 7 pages, ready to print
  )"));
  EXPECT_EQ(teacher.pages_of(folder / "x b Walk b =1+1.pdf").size(), 7);
}

}  // namespace
}  // namespace mythtrail::test
