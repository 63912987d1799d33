#include <gmock/gmock.h>

#include "tests/handout/town.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

// They have none of the author's files, and the quest has a map.
TEST(Colleague, MadeALeaderPublishesAFixPrintsTheKeyAndReadsTheResults) {
  Display display;
  const TownTeacher teacher;
  const Cli colleague("Colleague");
  const Cli foxes("Foxes");
  teacher.publish();
  const Serving served(teacher);
  for (const Cli* player : {&colleague, &foxes})
    (*player)({"group", "join", teacher.invite, "--peer", served.address});
  foxes({"quest", "play", "walk", "--script",
         foxes.files.write("steps",
                           "goto 48.4,15.6\nvisit gate\ngoto 48.4005,15.601\nanswer keeper 3 Rhine\n")});
  foxes({"sync", served.address});
  ASSERT_TRUE(display.plays(teacher.home(),
                            "tap sync\ntap group-1\ntap member-2\ntap appoint\ntap yes\nwait dismiss"));
  colleague({"sync", served.address});

  ASSERT_TRUE(display.plays(colleague.home(), fmt::format(R"(
    tap camp
    tap to-workshop
    tap to-results
    tap quest-1
    tap tab-questions
    expect Danube / Donau
    expect Rhine: 1 team
    tap back
    tap back
    tap to-editor
    tap copy-quest
    expect Published by Teacher
    tap quest-walk
    tap station-1
    tap title
    key control-a
    type Mended gate
    tap publish
    expect Replaces the version there.
    tap group-1
    tap yes
    expect gets the new version
    tap hand-out
    tap print-walk
    tap pdf-key
    key control-a
    type {}
    tap yes
    expect ready to print
  )",
                                                          (colleague.files / "key.pdf").string())));
  colleague({"sync", served.address});

  // The author's own key is the same, so there is one quest, with the fix and the codes that it had.
  teacher({"quest", "print", "walk", "-o", teacher.files / "key.pdf", "--parts", "key"});
  const auto key_of = [](const Cli& leader) { return run({"pdftotext", leader.files / "key.pdf", "-"}).out; };
  EXPECT_THAT(key_of(colleague), ::testing::HasSubstr("Mended gate"));
  EXPECT_THAT(key_of(colleague), ::testing::HasSubstr("Danube"));
  EXPECT_EQ(key_of(colleague), key_of(teacher));
}

}  // namespace
}  // namespace mythtrail::test
