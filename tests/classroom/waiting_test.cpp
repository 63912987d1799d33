// Removing somebody loses nobody's work.
#include "tests/classroom/classroom.h"

namespace mythtrail::test {
namespace {

class WaitingWork : public Classroom {
 protected:
  WaitingWork() { join(troll); }
  void remove_somebody_else(const Cli& by) const { by({"group", "remove", "4b", "Troll"}); }

  void expect_waiting_until_admitted(const Cli& owner, const Words& names) const {
    for (const Words& command :
         {Words{"results", "4b"}, {"group", "members", "4b"}, {"group", "roster", "4b"}}) {
      const Json waiting = owner(command).at("waiting");
      EXPECT_EQ(values_of(waiting), names) << command[1];
      for (const Json& player : waiting) EXPECT_EQ(player.at("finished_runs"), 1);
    }
    EXPECT_THAT(finished(owner), IsEmpty());
    EXPECT_THAT(table(owner, "teams"), HasSubstr("waiting: 1 finished run"));
    for (const std::string& name : names) owner({"group", "admit", "4b", name});
    EXPECT_EQ(finished(owner), names);
    EXPECT_THAT(results(owner).at("waiting"), IsEmpty());
    owner({"verify"});
  }

  Cli troll{"Troll"};
};

TEST_F(WaitingWork, OfPupilsWhoJoinedByBundleIsNamedByTheImportAndCountsAfterClosing) {
  for (const Cli* pupil : {&ana, &ben, &cem}) {
    join_by_bundle(*pupil);
    finish(*pupil);
  }
  remove_somebody_else(teacher);
  EXPECT_GT(carry(ana, teacher).at("changes"), 0);
  EXPECT_THAT(teacher.run({"group", "close", "4b"}).out, HasSubstr("Ana (1 finished run"));
  EXPECT_THAT(values_of(carry(ben, teacher).at("waiting")), ElementsAre("Ana", "Ben"));
  EXPECT_THAT(teacher.run({"bundle", "import", bundle_of(cem)}).err, HasSubstr("Cem (1 finished run"));
  EXPECT_TRUE(teacher.refuses({"group", "delete", "4b"}, "Work is waiting"));
  expect_waiting_until_admitted(teacher, {"Ana", "Ben", "Cem"});

  EXPECT_EQ(sync(ana, teacher).status, 0);
  EXPECT_EQ(ana.group().at("standing"), "member");
  EXPECT_EQ(ana.group().at("digest"), teacher.group().at("digest"));
}

TEST_F(WaitingWork, OfAPupilWhoJoinedThroughARelayComesThroughIt) {
  const Scratch data;
  Process relay({program("mythtrail-relay"), "--data", data.path(), "--listen", "127.0.0.1:0"});
  const std::string address = relay.await("listening on ");
  teacher({"relay", "add", address});
  ana({"group", "join", invite, "--peer", address});
  remove_somebody_else(teacher);
  EXPECT_THAT(values_of(teacher({"sync", address}).at("waiting")), ElementsAre("Ana"));

  // She hears of it in the middle of her run, and plays on.
  play(ana, to_the_nave);
  EXPECT_THAT(ana.run({"sync", address}).err, HasSubstr("Your work is kept"));
  EXPECT_EQ(play(ana, to_the_end).at("finished"), true);
  EXPECT_EQ(ana.run({"sync", address}).status, 1);
  EXPECT_EQ(ana.group().at("unsent"), 0);
  teacher({"sync", address});
  expect_waiting_until_admitted(teacher, {"Ana"});
}

TEST_F(WaitingWork, OfAPupilWhoJoinedThroughAClassmateIsCarriedByThem) {
  join(ben);
  join_through(ana, ben);
  remove_somebody_else(teacher);
  sync(ben, teacher);
  finish(ana);
  sync(ana, ben);
  EXPECT_THAT(ben({"group", "members", "4b"}).at("waiting"), IsEmpty());
  EXPECT_TRUE(ben.refuses({"group", "admit", "4b", "Ana"}, "Only the owner"));
  EXPECT_EQ(sync(ben, teacher).status, 0);
  expect_waiting_until_admitted(teacher, {"Ana"});
}

TEST_F(WaitingWork, ThatTheOldLaptopShowedWaitsOnBothAfterARecoveryFromAStaleClassmate) {
  join(ben);
  join(ana);
  finish(ana);
  sync(ana, teacher);
  ASSERT_THAT(finished(teacher), ElementsAre("Ana"));

  const Cli new_laptop;
  new_laptop({"init", "--recover", teacher({"recovery-code"}).at("recovery_code")});
  sync(new_laptop, ben);
  remove_somebody_else(new_laptop);
  sync(new_laptop, teacher);
  EXPECT_THAT(values_of(results(teacher).at("waiting")), ElementsAre("Ana"));
  expect_waiting_until_admitted(new_laptop, {"Ana"});
  sync(new_laptop, teacher);
  EXPECT_THAT(finished(teacher), ElementsAre("Ana"));
}

TEST_F(WaitingWork, OfARemovedPupilCountsWithoutLettingThemBack) {
  join(ana);
  join(ben);
  finish(ana);
  sync(ana, ben);
  EXPECT_THAT(teacher.run({"group", "remove", "4b", "Ana"}).out, HasSubstr("will wait until you admit it"));
  sync(ben, teacher);
  EXPECT_EQ(results(teacher).at("waiting").at(0).at("removed"), true);
  expect_waiting_until_admitted(teacher, {"Ana"});
  EXPECT_THAT(values_of(teacher({"group", "members", "4b"}).at("members")),
              ElementsAre("Ms Holt", "Ben", "Troll"));
  EXPECT_EQ(results(teacher).at("runs").at(0).at("rank"), nullptr);
}

TEST_F(WaitingWork, ThatARemovedPupilBringsUnderAClassmatesNameIsToldApartAndCanBeRejected) {
  join(ana);
  const Cli impostor("Ana");
  join_by_bundle(impostor);
  remove_somebody_else(teacher);
  const std::string id = impostor({"status"}).at("player");
  EXPECT_THAT(teacher.run({"bundle", "import", bundle_of(impostor)}).err,
              HasSubstr("Ana (" + id.substr(0, 8) + ")"));

  teacher({"group", "reject", "4b", id});
  finish(impostor);
  EXPECT_THAT(carry(impostor, teacher).at("waiting"), IsEmpty());

  // The teacher was wrong, and gives them the new code.
  invite = teacher({"group", "invite", "4b"}).at("invite");
  join(impostor);
  EXPECT_THAT(finished(teacher), ElementsAre("Ana"));
}

TEST_F(WaitingWork, ThatWasRejectedByMistakeCanBeAdmittedInAClosedGroup) {
  join_by_bundle(ana);
  finish(ana);
  remove_somebody_else(teacher);
  EXPECT_TRUE(teacher.refuses({"group", "admit", "4b", "Ana"}, "Nobody is waiting"));
  carry(ana, teacher);
  teacher({"group", "close", "4b"});
  teacher({"group", "reject", "4b", "Ana"});
  EXPECT_EQ(teacher({"group", "admit", "4b", "Ana"}).at("member"), true);
  EXPECT_THAT(finished(teacher), ElementsAre("Ana"));
}

}  // namespace
}  // namespace mythtrail::test
