#include "tests/e2e/support/cli.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

TEST_P(OnPhone, APupilSavesNewWorkUnlessTheyChooseTheWholeGroup) {
  const Cli teacher("Teacher");
  const Cli foxes("Foxes");
  const Cli owls("Owls");
  const std::string invite = teacher({"group", "create", "Class 4b of the school by the park"})["invite"];
  teacher({"bundle", "export", teacher.files / "class.bundle"});
  foxes({"group", "join", invite, "--bundle", teacher.files / "class.bundle"});
  const std::string work = foxes.files / "work.bundle";
  const std::string whole = foxes.files / "whole.bundle";
  const auto save_as = [](const std::string& file) {
    return fmt::format("tap save-bundle\nkey control-a\ntype {}\nkey enter\nwait bundle-contents\n", file);
  };
  ASSERT_TRUE(
      plays(foxes.home(), "tap camp\ntap to-groups\nuntil save-bundle tap tab-sync\nfits\n" + save_as(work) +
                              "tap bundle-contents\nfits\ntap bundle-group-1\nfits\n" + save_as(whole)));
  EXPECT_TRUE(owls.refuses({"group", "join", invite, "--bundle", work}, "only new work"));
  owls({"group", "join", invite, "--bundle", whole});
  EXPECT_GT(teacher({"bundle", "import", work}).at("changes"), 0);
}

}  // namespace
}  // namespace mythtrail::test
