// One home that several machines reach, as on a school's file server.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/sync/support/notebook.h"
#include "tests/torture/mounts.h"
#include "tests/torture/torture.h"

namespace mythtrail::test {
namespace {

class ASharedHome : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!enter_mount_namespace()) GTEST_SKIP() << "A mount namespace cannot be made here.";
  }

  [[nodiscard]] ::testing::AssertionResult is_refused_on(std::string_view boot_id) const {
    const OnAnotherMachine there(boot_id);
    return ana.refuses({"group", "create", "4b"}, "is open on another computer");
  }

  Cli ana{"Ana"};
};

TEST_F(ASharedHome, IsOpenToAllProgramsOfOneMachineAndToNoOther) {
  Serving game(ana);
  // Enough of them that some lock a byte before this machine's, and some after it.
  const Words others = {"a", "b", "c", "d", "e", "f"};
  for (const std::string& other : others) EXPECT_TRUE(is_refused_on(other));
  ana({"group", "create", "5a"});

  game.process.stop(SIGTERM);
  for (const std::string& holder : others) {
    const OnAnotherMachine there(holder);
    const Serving moved(ana);
    EXPECT_TRUE(is_refused_on(holder == "a" ? "b" : "a"));
    EXPECT_EQ(ana.group().at("name"), "5a");
  }
}

TEST_F(ASharedHome, IsFreeAgainWhenItsHolderHasDied) {
  Serving game(ana);
  ana({"group", "create", "5a"});
  ASSERT_TRUE(is_refused_on("library"));
  game.process.stop(SIGKILL);
  const OnAnotherMachine there("library");
  EXPECT_EQ(ana.group().at("name"), "5a");
}

TEST_F(ASharedHome, StaysLockedUntilAProgramClosesItsLastConnection) {
  const auto file = ana.files / "notes.db";
  std::optional<Notebook> first(std::in_place, sync::new_recovery_code(), file);
  Notebook::open(file);
  const OnAnotherMachine there("library");
  EXPECT_TRUE(fails(sync::Replica::open(file, {}), ErrorCode::refused, "another computer"));
  first.reset();
  must(sync::Replica::open(file, {}));
}

TEST_F(ASharedHome, CanBeCopiedWhileItIsHeld) {
  ana({"group", "create", "5a"});
  const Serving game(ana);
  const Cli copy;
  std::filesystem::copy(ana.home(), copy.home());
  const OnAnotherMachine there("library");
  EXPECT_EQ(copy.group().at("name"), "5a");
}

}  // namespace
}  // namespace mythtrail::test
