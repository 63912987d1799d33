// What happens when replicas that were played apart meet.
#include <gmock/gmock.h>

#include "game/device/kinds.h"
#include "game/device/quests/editions.h"
#include "proto/game/quest_log.pb.h"
#include "tests/runs/walker.h"

namespace mythtrail::test {
namespace {

using testing::UnorderedElementsAre;

// After the gate, the riddle or the thief ends it.
std::string forked_quest() {
  return edited("{any: [riddle, well]}", "well");
}

// Two devices of one player.
class TwoDevices : public testing::Test {
 protected:
  void share(std::string_view text = clock_quest) {
    teacher.publish(group, text);
    phone.join(teacher);
    tablet.ref = phone.ref;
    tablet.take(phone.bundle());
    before = phone.statistics();
  }

  void meet() {
    phone.swap_with(tablet);
    for (Walker* each : {&phone, &tablet}) must(each->quests().catch_up());
    phone.swap_with(tablet);
    for (Walker* each : {&phone, &tablet}) must(each->device.verify());
    EXPECT_EQ(phone.statistics(), tablet.statistics());
  }

  void expect_one_reward(int money, int cards) {
    const device::Statistics after = phone.statistics();
    EXPECT_EQ(after.money, before.money + money);
    EXPECT_EQ(after.cards, before.cards + cards);
    EXPECT_EQ(after.boosters, before.boosters + 1);
    EXPECT_EQ(after.finished_quests, 1);
    EXPECT_EQ(phone.results().size(), 1U);
    EXPECT_EQ(phone.state().run, tablet.state().run);
    EXPECT_EQ(tablet.state().reward->money, money);
  }

  Walker phone{"Ada"};
  Walker tablet{phone.device.replica().recovery_code()};
  Walker teacher{"Teacher"};
  device::GroupId group = must(device::Groups(teacher.device).create("Class")).id;
  device::Statistics before;
};

TEST_F(TwoDevices, TheSameStationsAndRewardCountOnceWithTheLargerSumAndTheCard) {
  share();
  for (Walker* each : {&phone, &tablet}) each->reach_the_thief();
  phone.visit("thief");
  EXPECT_EQ(must(phone.quests().skip(phone.ref, "thief")).reward, (device::QuestReward{150, 1}));
  for (int lost = 0; lost < 3; ++lost) tablet.fight(false);
  EXPECT_EQ(tablet.fight(true).reward->money, 140);

  meet();
  expect_one_reward(150, 1);
  EXPECT_EQ(phone.state().run.done, (Ids{"gate", "well", "thief"}));
  EXPECT_EQ(phone.statistics().finished_stations, 3);
  EXPECT_EQ(phone.statistics().places_found, 1);
}

TEST_F(TwoDevices, OfTwoEndingsTheFirstInLogOrderCountsAndAllStationsStayDone) {
  share(forked_quest());
  must(phone.quests().start(phone.ref));
  phone.visit("gate");
  meet();
  // Four steps here, and six there.
  tablet.find_the_well();
  tablet.fight(true);
  phone.visit("riddle");
  for (std::size_t i = 0; i < right_answers.size(); ++i) phone.answer(i, right_answers[i]);
  ASSERT_EQ(phone.results().at(0).ending, "riddle");

  meet();
  expect_one_reward(200, 1);
  EXPECT_EQ(phone.state().run.done, (Ids{"gate", "well", "thief", "riddle"}));
  for (Walker* each : {&phone, &tablet}) EXPECT_EQ(each->results().at(0).ending, "thief");
}

TEST_F(TwoDevices, HalfAQuizEachFinishesTheRunAndPays) {
  share(forked_quest());
  for (Walker* each : {&phone, &tablet}) {
    must(each->quests().start(each->ref));
    each->visit("gate");
    each->visit("riddle");
  }
  for (std::size_t i = 0; i < right_answers.size(); ++i)
    (i % 2 == 0 ? phone : tablet).answer(i, right_answers[i]);

  meet();
  expect_one_reward(200, 1);
  EXPECT_EQ(phone.statistics().questions_answered, 5);
}

TEST_F(TwoDevices, EditsToOneQuestKeepBothVersionsUntilTheAuthorChooses) {
  group = must(device::Groups(phone.device).create("Club")).id;
  tablet.ref = phone.publish(group, clock_quest).ref;
  tablet.take(phone.bundle());
  must(phone.quests().start(phone.ref));
  const device::QuestVersion fast = phone.publish(group, edited("Stopped", "Fast")).version;
  const device::QuestVersion slow = tablet.publish(group, edited("Stopped", "Slow")).version;
  const auto versions_on = [](Walker& walker) {
    std::vector<device::QuestVersion> versions;
    for (const auto& each : must(walker.workshop().versions(walker.ref))) versions.push_back(each.version);
    return versions;
  };

  meet();
  EXPECT_THAT(versions_on(phone), UnorderedElementsAre(fast, slow));
  EXPECT_EQ(versions_on(phone), versions_on(tablet));
  EXPECT_EQ(must(tablet.quests().get(tablet.ref)).rivals.size(), 1U);

  must(tablet.workshop().keep(tablet.ref, fast));
  meet();
  EXPECT_EQ(versions_on(phone).size(), 1U);
  tablet.reach_the_thief();
  EXPECT_EQ(tablet.fight(true).quest->title, "The Fast Clock") << "the run has moved to the version kept";
  EXPECT_EQ(must(tablet.quests().start(tablet.ref, {.again = true})).quest->title, "The Fast Clock");
}

TEST_F(TwoDevices, RunsBegunOnDifferentVersionsEachGoOnAndPayOnce) {
  share();
  tablet.reach_the_thief();
  teacher.publish(group, edited("medium", "hard"));
  phone.take(teacher.bundle());
  must(phone.quests().start(phone.ref));

  meet();
  EXPECT_EQ(ids_of(tablet.state().open), Ids{"thief"});
  EXPECT_EQ(ids_of(phone.state().open), Ids{"gate"});
  tablet.fight(true);
  phone.reach_the_thief();
  phone.fight(true);
  meet();
  EXPECT_EQ(tablet.statistics().money, before.money + 300);
  EXPECT_EQ(tablet.statistics().boosters, before.boosters + 1);
}

class InAClass : public testing::Test {
 protected:
  void SetUp() override {
    teacher.publish(group, clock_quest);
    pupil.join(teacher);
  }

  Walker teacher{"Teacher"};
  Walker pupil{"Ben"};
  device::GroupId group = must(device::Groups(teacher.device).create("Class")).id;
};

TEST_F(InAClass, AQuestIsReadyOnlyWithAllItsPictures) {
  EXPECT_TRUE(must(pupil.quests().find("clock")).ready);
  EXPECT_EQ(must(pupil.quests().file(pupil.ref, "tower.png")), must(tower_picture("tower.png")));

  // A version whose picture is held back, as when a sync ends after the changes and before the blobs.
  sync::Replica& author = teacher.device.replica();
  device::Edition edition{std::make_shared<const quest::Quest>(quest_from(clock_quest))};
  const auto add_picture = [&](sync::Transaction& transaction) {
    return transaction.add_blob(group, "a new tower");
  };
  ASSERT_FALSE(author.write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(edition.files["tower.png"].blob, add_picture(transaction));
    return fail(ErrorCode::refused, "Not yet.");
  }));
  must(device::store_edition(author, teacher.ref, edition,
                             {must(teacher.workshop().versions(teacher.ref)).at(0).version}));
  pupil.take(teacher.bundle());
  EXPECT_FALSE(must(pupil.quests().find("clock")).ready);
  EXPECT_FALSE(pupil.quests().file(pupil.ref, "tower.png"));
  pupil.reach_the_thief();
  EXPECT_TRUE(pupil.fight(true).reward->card);

  must(author.write(add_picture));
  pupil.take(teacher.bundle());
  EXPECT_TRUE(must(pupil.quests().find("clock")).ready);
  EXPECT_EQ(must(pupil.quests().file(pupil.ref, "tower.png")), "a new tower");
}

TEST_F(InAClass, OnlyTheOwnerPublishesAndOnlyTheAuthorSeesCodes) {
  EXPECT_TRUE(fails(pupil.workshop().publish(group, quest_from(clock_quest), tower_picture),
                    ErrorCode::refused, "only the owner"));
  EXPECT_TRUE(fails(pupil.workshop().codes(pupil.ref), ErrorCode::refused, "Only the author"));
}

TEST_F(InAClass, AnUnreadableQuestOrStepBlocksNothing) {
  pb::QuestPiece piece;
  piece.set_quest("garbled");
  piece.set_version(Bytes(device::QuestVersion::size, 'v'));
  piece.set_count(1);
  piece.set_part("\xFF\xFF");
  for (Walker* each : {&teacher, &pupil}) {
    must(each->device.replica().append(group, device::kind::quest_piece, piece.SerializeAsString()));
    must(each->device.replica().append(group, device::kind::quest_step, "\xFF\xFF"));
  }
  pupil.reach_the_thief();
  teacher.swap_with(pupil);

  ASSERT_EQ(must(pupil.quests().unplayable()).size(), 1U);  // The pupil's own does not even count.
  EXPECT_TRUE(fails(pupil.quests().find("garbled"), ErrorCode::invalid, "publish it again"));
  EXPECT_EQ(teacher.results().at(0).run, pupil.state().run);
}

TEST_F(InAClass, AQuestLargerThanAChangeArrivesWhole) {
  const std::string tale(45'000, 'x');
  const std::string text = edited("Time stands", tale, edited("Built in", tale, edited("The keeper", tale)));
  teacher.publish(group, text);
  pupil.take(teacher.bundle());
  EXPECT_EQ(*must(pupil.quests().find("clock")).quest, quest_from(text));
}

// Takes one step that the rules allow.
void step_at_random(Walker& walker, Rng& rng) {
  const device::RunState state = must(walker.quests().start(walker.ref, {.again = true}));
  const std::string station = state.open[rng.below(state.open.size())].station->id;
  if (station == "well") return walker.find_the_well();
  walker.visit(station);
  if (station == "thief") walker.fight(rng.one_in(2));
  if (station != "riddle") return;
  for (std::size_t i = 0; i < right_answers.size(); ++i) {
    walker.answer(i, rng.one_in(3) ? quest::Answer{"wrong"} : right_answers[i]);
  }
}

// Every row of the tables that quests and rewards fold into.
Ids rows_of(Walker& walker) {
  return must(walker.device.replica().read([](sync::Database& db) -> Result<Ids> {
    Ids rows;
    for (const sync::View& view : device::all_views()) {
      for (const std::string& table : view.tables) {
        const std::string columns = *db.value<std::string>(
            "SELECT group_concat('quote(' || name || ')', ' || ') FROM pragma_table_info(?)", table);
        const Ids found = db.column<std::string>(fmt::format("SELECT {} FROM {} ORDER BY 1", columns, table));
        rows.insert(rows.end(), found.begin(), found.end());
      }
    }
    return rows;
  }));
}

TEST_F(InAClass, AnyOrderOfDeliveryGivesEqualViews) {
  const sync::RecoveryCode code = pupil.device.replica().recovery_code();
  Walker tablet(code);
  tablet.ref = pupil.ref;
  tablet.take(pupil.bundle());
  teacher.take(pupil.bundle());

  Rng rng(7);
  const std::vector<Walker*> walkers = {&teacher, &pupil, &tablet};
  std::vector<Bytes> bundles;
  for (int round = 0; round < 24; ++round) {
    Walker& walker = *walkers[rng.below(walkers.size())];
    if (!bundles.empty() && rng.one_in(3)) walker.take(bundles[rng.below(bundles.size())]);
    if (&walker == &teacher) teacher.publish(group, edited("Stopped", std::to_string(round)));
    step_at_random(walker, rng);
    bundles.push_back(walker.bundle());
  }
  for (const Bytes& bundle : bundles) pupil.take(bundle);
  ASSERT_GT(pupil.results().size(), 2U);

  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Rng(seed).shuffle(bundles);
    Walker fresh(code);
    for (const Bytes& bundle : bundles) fresh.take(bundle);
    EXPECT_EQ(rows_of(fresh), rows_of(pupil)) << seed;
    must(fresh.device.verify());
  }
}

}  // namespace
}  // namespace mythtrail::test
