// The work of players who are no members, which a relay carries to the group's owner.

#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

using ::testing::AllOf;
using ::testing::Field;

// The teacher has removed Ben, and so replaced the code. The relay does not know yet.
class WaitingWork : public ::testing::Test {
 protected:
  WaitingWork() {
    visit(teacher, relay, {.token = "sesame"});
    visit(ben, relay, {.invite = group.invite});
    visit(teacher, relay);
    must(teacher->remove_member(group.id, ben->player()));
  }

  static auto is_work_of(Notebook& player, std::uint64_t changes, bool removed) {
    return AllOf(Field(&sync::WaitingWork::player, player->player()),
                 Field(&sync::WaitingWork::changes, changes), Field(&sync::WaitingWork::removed, removed));
  }

  RunningRelay relay{"tokens: [sesame]"};
  Notebook teacher;
  Notebook ben;
  sync::Group group = teacher.found();
};

TEST_F(WaitingWork, OfAPupilWhoJoinedWithTheReplacedCodeCountsOnceTheyAreAdmitted) {
  Notebook ana;
  visit(ana, relay, {.invite = group.invite});
  ana.write(group.id, "Before the relay knew");
  EXPECT_THAT(visit(ana, relay).problems, IsEmpty());
  visit(teacher, relay);
  EXPECT_THAT(teacher.group(group.id).waiting, ElementsAre(is_work_of(ana, 1, false)));

  ana.write(group.id, "After it knew");
  const sync::BlobId photo = ana.add_blob(group.id, "A photo");
  EXPECT_THAT(visit(ana, relay).problems, ElementsAre(says("new code")));
  visit(teacher, relay);
  EXPECT_THAT(teacher.group(group.id).waiting, ElementsAre(is_work_of(ana, 2, false)));
  EXPECT_THAT(teacher.notes(group.id), IsEmpty());

  must(teacher->admit(group.id, ana->player()));
  teacher.write(group.id, "Welcome");
  for (Notebook* each : {&teacher, &ana}) EXPECT_THAT(visit(*each, relay).problems, IsEmpty());
  EXPECT_THAT(teacher.notes(group.id),
              UnorderedElementsAre("Before the relay knew", "After it knew", "Welcome"));
  EXPECT_EQ(ana.notes(group.id), teacher.notes(group.id));
  EXPECT_EQ(must(teacher->read_blob(group.id, photo)), "A photo");
  EXPECT_THAT(teacher.group(group.id).waiting, IsEmpty());
  EXPECT_EQ(relay.run({"verify"}).status, 0);
}

TEST_F(WaitingWork, OfARemovedPupilCanCountWhileTheyStayOut) {
  teacher.write(group.id, "Not for Ben");
  visit(teacher, relay);
  ben.write(group.id, "My finished run");
  EXPECT_THAT(visit(ben, relay).problems, ElementsAre(says("You were removed")));
  visit(teacher, relay);
  EXPECT_THAT(teacher.group(group.id).waiting, ElementsAre(is_work_of(ben, 1, true)));

  must(teacher->admit(group.id, ben->player()));
  EXPECT_THAT(teacher.notes(group.id), UnorderedElementsAre("Not for Ben", "My finished run"));
  for (Notebook* each : {&teacher, &ben}) visit(*each, relay);
  EXPECT_FALSE(teacher.group(group.id).is_member(ben->player()));
  EXPECT_THAT(ben.notes(group.id), Not(::testing::Contains("Not for Ben")));
}

}  // namespace
}  // namespace mythtrail::test
