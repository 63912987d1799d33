// Pictures that are swapped, published again or damaged.
#include "sync/store/database.h"
#include "tests/classroom/classroom.h"

namespace mythtrail::test {
namespace {

class QuestFiles : public Classroom {
 protected:
  static int blobs_on(const Cli& device) {
    return sync::Database(device.home() / "replica.db")
        .value<int>("SELECT count(*) FROM sync_blobs")
        .value_or(-1);
  }
  static bool is_ready(const Cli& device) { return device({"quest", "list"}).at("quests").at(0).at("ready"); }
  static void damage_picture(const Cli& device) {
    sync::Database(device.home() / "replica.db")
        .run("UPDATE sync_chunks SET sealed = zeroblob(length(sealed))");
  }
  void swap_picture(int colour) const {
    teacher.files.write("gate.gif", pixel(colour));
    ASSERT_EQ(publish(teacher).at("changed"), true);
  }
};

TEST_F(QuestFiles, ThatWereReplacedLeaveEveryDeviceAndReachNoNewcomer) {
  join(ana);
  join(ben);
  play(ana, to_the_nave);
  for (int colour = 1; colour <= 5; ++colour) swap_picture(colour);
  EXPECT_EQ(blobs_on(teacher), 1);
  // Ben still has the first picture, and does not bring it back.
  sync(ana, teacher);
  sync(ben, ana);
  join_through(cem, ben);
  for (const Cli* pupil : {&ana, &ben, &cem}) {
    EXPECT_EQ(blobs_on(*pupil), 1);
    EXPECT_TRUE(is_ready(*pupil));
  }
  EXPECT_EQ(play(ana, to_the_end).at("finished"), true);

  swap_picture(0);
  sync(ben, teacher);
  EXPECT_TRUE(is_ready(ben));
  ben({"verify"});
}

TEST_F(QuestFiles, ThatAnotherQuestNeedsStay) {
  publish(teacher,
          "{id: other, title: Another, difficulty: easy, stations: [{id: a, type: info, at: '50, 8', text: "
          "Hi, picture: gate.gif}]}");
  swap_picture(1);
  join(ana);
  EXPECT_EQ(blobs_on(ana), 2);
  EXPECT_EQ(teacher({"group", "roster", "4b"}).at("ready"), 1);
}

TEST_F(QuestFiles, AreNotStoredAgainAfterARemoval) {
  join(ana);
  teacher({"group", "remove", "4b", "Ana"});
  const Json before = teacher.group();
  EXPECT_EQ(publish(teacher).at("changed"), false);
  EXPECT_EQ(teacher.group(), before);
  EXPECT_EQ(blobs_on(teacher), 1);
}

TEST_F(QuestFiles, ThatAreDamagedAreNotReadyAndComeAgain) {
  join(ana);
  damage_picture(ana);
  EXPECT_FALSE(is_ready(ana));
  EXPECT_EQ(sync(ana, teacher).status, 0);
  EXPECT_TRUE(is_ready(ana));

  // Nobody has to have looked.
  damage_picture(ana);
  EXPECT_EQ(sync(ana, teacher).status, 0);
  ana({"verify"});
  EXPECT_TRUE(is_ready(ana));

  damage_picture(teacher);
  publish(teacher);
  teacher({"verify"});
  EXPECT_TRUE(is_ready(teacher));
}

}  // namespace
}  // namespace mythtrail::test
