#include <gmock/gmock.h>

#include "game/device/groups/announcements.h"
#include "game/device/groups/chat.h"
#include "game/device/results/meetings.h"
#include "game/device/results/report.h"
#include "tests/results/outing.h"

namespace mythtrail::test {
namespace {

// Those of `traces` that are anywhere in the files of a device that is still open.
Ids traces_on(const Walker& walker, Ids traces) {
  Bytes disk;
  for (const auto& file : std::filesystem::directory_iterator(walker.folder.path()))
    disk += contents_of(file);
  std::erase_if(traces, [&](const std::string& trace) { return disk.find(trace) == Bytes::npos; });
  return traces;
}

TEST_F(Outing, ADeletedGroupLeavesNoByteInTheTeachersFiles) {
  play();
  Walker& hares = team("Hares of Hill Road");
  must(device::Chat(hares.device).say(group, "We are lost"));
  teacher.take(hares.bundle());
  const sync::Progress met{
      .phase = sync::Phase::up_to_date, .peer = hares.device.player(), .groups = {group}};
  must(device::Meetings(teacher.device).note({met}, {}));
  // A message's text is only ever stored sealed, but its row has its place in the order.
  const Bytes message = must(device::Chat(teacher.device).log(group, 1)).at(0).order.copy();
  const Ids traces = {"Hares of Hill Road", message, "Very high", "The Stopped Clock",
                      hares.device.player().copy()};
  ASSERT_EQ(traces_on(teacher, traces), traces);

  const device::Device another_program = must(device::Device::open(teacher.file()));
  must(device::Groups(teacher.device).close(group));
  must(device::Groups(teacher.device).erase(group, device::UnsentWork::discard));
  EXPECT_THAT(traces_on(teacher, traces), ::testing::IsEmpty());
  must(teacher.device.verify());
  EXPECT_TRUE(fails(results::load_report(teacher.device, group), ErrorCode::not_found, ""));
}

TEST_F(Outing, APupilLosesAnswersAndAStoredFightAndKeepsTheReward) {
  Walker& foxes = team("Foxes");
  begin(foxes);
  solve_riddle(foxes, {{3, {"Up to the clouds", "x"}}});
  foxes.fight(true);
  begin(foxes);
  foxes.find_the_well();
  foxes.fight_until_over(true);
  const std::int64_t money = foxes.statistics().money;
  const Ids traces = {"Up to the clouds", "Metres high?", "Teacher"};
  ASSERT_EQ(traces_on(foxes, traces), traces);

  must(device::Groups(foxes.device).erase(group, device::UnsentWork::discard));
  EXPECT_THAT(traces_on(foxes, traces), ::testing::IsEmpty());
  EXPECT_THAT(must(device::Fights(foxes.device).unfinished()), ::testing::IsEmpty());
  EXPECT_EQ(foxes.statistics().money, money);
}

// Rows of two groups share pages, and are moved about as those fill up.
TEST_F(Outing, NothingIsLeftBetweenTheRowsOfAGroupThatStays) {
  Rng rng = Rng::from("two classes");
  for (int round = 0; round < 10; ++round) {
    const device::GroupId leaving = must(device::Groups(teacher.device).create("Last year")).id;
    must(teacher.device.replica().write([&](sync::Transaction&) -> Result<> {
      for (int count = 0; count < 300; ++count) {
        const bool leaves = rng.next() % 2 == 0;
        const std::string text = (leaves ? "Leaving" : "Staying") + std::string(rng.next() % 200, '.');
        MT_TRY(device::Announcements(teacher.device).make(leaves ? leaving : group, text));
      }
      return {};
    }));
    must(device::Groups(teacher.device).erase(leaving, device::UnsentWork::discard));
    ASSERT_THAT(traces_on(teacher, {"Leaving", "Staying"}), ::testing::ElementsAre("Staying"));
  }
  must(teacher.device.verify());
}

}  // namespace
}  // namespace mythtrail::test
