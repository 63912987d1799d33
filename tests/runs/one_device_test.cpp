// Publishing and playing on one replica.
#include "game/device/cards/collection.h"
#include "tests/runs/walker.h"

namespace mythtrail::test {
namespace {

class Playing : public testing::Test {
 protected:
  device::RunState begin(std::string_view text = clock_quest) {
    ada.publish(group, text);
    return must(ada.quests().start(ada.ref));
  }
  // Only another's quest pays.
  device::RunState begin_as_pupil() {
    author = &teacher.emplace("Teacher");
    author->publish(must(device::Groups(author->device).create("4b")).id, clock_quest);
    ada.join(*author);
    return must(ada.quests().start(ada.ref));
  }
  device::StationCodes codes_of(std::size_t station) {
    return must(author->workshop().codes(ada.ref)).at(station);
  }

  Walker ada{"Ada"};
  std::optional<Walker> teacher;
  Walker* author = &ada;
  device::Quests quests = ada.quests();
  const device::QuestRef& ref = ada.ref;
  device::GroupId group = must(device::Groups(ada.device).create("Class")).id;
};

TEST_F(Playing, ARunPaysWhenItsLastStationIsDone) {
  const device::Statistics before = ada.statistics();
  EXPECT_EQ(ids_of(begin_as_pupil().open), Ids{"gate"});
  EXPECT_EQ(ids_of(ada.visit("gate").open), (Ids{"riddle", "well"}));
  EXPECT_EQ(ada.statistics().active_quests, 1);
  ada.visit("riddle");
  EXPECT_FALSE(ada.answer(0, {"1460"}).right());
  for (std::size_t i = 0; i < right_answers.size(); ++i)
    EXPECT_TRUE(ada.answer(i, right_answers[i]).right()) << i;
  EXPECT_EQ(ids_of(ada.fight(false).open), Ids{"thief"});
  EXPECT_FALSE(ada.state().reward);
  EXPECT_EQ(ada.statistics().money, before.money);

  const device::RunState end = ada.fight(true);
  EXPECT_EQ(end.run.done, (Ids{"gate", "riddle", "thief"}));
  EXPECT_EQ(end.reward, (device::QuestReward{170, 1, *end.quest->card("cog")}));
  EXPECT_EQ(ada.statistics(), (device::Statistics{.money = before.money + 170,
                                                  .cards = before.cards + 1,
                                                  .boosters = before.boosters + 1,
                                                  .decks = before.decks,
                                                  .finished_quests = 1,
                                                  .finished_stations = 3,
                                                  .fights_started = 2,
                                                  .fights_won = 1,
                                                  .questions_answered = 5}));
  must(ada.device.verify());
}

TEST_F(Playing, OnesOwnQuestCountsAndPaysNothing) {
  const device::Statistics before = ada.statistics();
  begin();
  EXPECT_EQ(must(quests.get(ref)).most_money, 0);
  ada.reach_the_thief();
  EXPECT_EQ(ada.fight(true).reward, device::QuestReward());
  const device::Statistics after = ada.statistics();
  EXPECT_EQ(std::tie(after.money, after.cards, after.boosters),
            std::tie(before.money, before.cards, before.boosters));
  EXPECT_EQ(after.finished_quests, 1);
}

TEST_F(Playing, NorDoesAQuestPayTheLeaderWhoRewroteItUnderAnothersName) {
  const device::GroupId club = must(device::Groups(ada.device).create("Club", sync::Publishers::everyone)).id;
  Walker ben("Ben");
  ben.take(ada.bundle(), must(device::Groups(ada.device).get(club)).invite);
  ben.swap_with(ada);
  ada.ref = ben.publish(club, clock_quest).ref;
  ada.take(ben.bundle());
  EXPECT_EQ(must(quests.get(ref)).most_money, 200);

  must(ada.workshop().fix(ref, quest_from(edited("medium", "hard")), tower_picture));
  EXPECT_EQ(must(quests.get(ref)).most_money, 0);
  ada.reach_the_thief();
  EXPECT_EQ(ada.fight(true).reward, device::QuestReward());
}

TEST_F(Playing, TheLastStepAndItsRewardAreStoredTogetherOrNotAtAll) {
  begin_as_pupil();
  ada.reach_the_thief();
  const device::Occasion won = ada.fight_until_over(true);
  const auto run_sql = [&](const char* sql) {
    must(ada.device.replica().write([&](sync::Transaction& transaction) -> Result<> {
      transaction.db().run(sql);
      return {};
    }));
  };
  const device::Statistics before = ada.statistics();

  run_sql("CREATE TEMP TRIGGER no_room BEFORE INSERT ON boosters BEGIN SELECT RAISE(FAIL, 'no room'); END");
  EXPECT_FALSE(quests.finish_fight(won));
  EXPECT_EQ(ids_of(ada.state().open), Ids{"thief"});
  EXPECT_EQ(ada.statistics(), before);

  run_sql("DROP TRIGGER no_room");
  EXPECT_EQ(must(quests.finish_fight(won)).reward->money, 200);
  must(ada.device.verify());
}

TEST_F(Playing, SkippingCostsMoneyAndTheCardAndASecondRunPaysNothing) {
  begin_as_pupil();
  ada.reach_the_thief();
  ada.visit("thief");
  must(quests.start_fight(ref, "thief", 1));
  EXPECT_EQ(must(quests.skip(ref, "thief")).reward, (device::QuestReward{150, 1}));
  EXPECT_TRUE(must(device::Fights(ada.device).unfinished()).empty());
  EXPECT_TRUE(must(quests.start(ref)).finished);
  const device::Statistics paid = ada.statistics();

  EXPECT_EQ(ids_of(must(quests.start(ref, {.again = true})).open), Ids{"gate"});
  ada.reach_the_thief();
  EXPECT_EQ(ada.fight(true).reward, device::QuestReward());
  EXPECT_EQ(ada.statistics().money, paid.money);
  EXPECT_EQ(ada.statistics().cards, paid.cards);
  EXPECT_EQ(ada.results().size(), 2U);
}

TEST_F(Playing, ARefusedStepSaysWhyAndStoresNothing) {
  begin();
  EXPECT_TRUE(fails(quests.visit(ref, "gate"), ErrorCode::refused, "position is not known"));
  ada.visit("gate");
  const std::uint64_t revision = must(ada.device.revision());
  EXPECT_TRUE(fails(quests.visit(ref, "riddle"), ErrorCode::refused, "111 m away"));
  EXPECT_TRUE(fails(quests.answer(ref, "riddle", 0, {"1560"}), ErrorCode::refused, "111 m away"));
  EXPECT_TRUE(fails(quests.visit(ref, "thief"), ErrorCode::refused, "Open now: riddle, well"));
  EXPECT_TRUE(fails(quests.visit(ref, "moon"), ErrorCode::not_found, "no station"));
  EXPECT_TRUE(fails(quests.skip(ref, "riddle"), ErrorCode::refused, "no fight to skip"));
  EXPECT_TRUE(fails(quests.answer(ref, "riddle", 5, {"x"}), ErrorCode::not_found, "1 to 5"));
  EXPECT_TRUE(fails(quests.answer(ref, "riddle", 0, {" "}), ErrorCode::invalid, "empty"));
  EXPECT_TRUE(fails(quests.answer(ref, "riddle", 0, {"\xFF"}), ErrorCode::invalid, "UTF-8"));
  EXPECT_TRUE(fails(quests.answer(ref, "riddle", 0, {std::string(1001, 'x')}), ErrorCode::limit, "shorter"));
  EXPECT_TRUE(fails(quests.enter_code(ref, "ABC-DEF"), ErrorCode::not_found, "no code"));
  EXPECT_TRUE(fails(quests.move({{91, 0}}), ErrorCode::invalid, "Earth"));
  EXPECT_EQ(must(ada.device.revision()), revision);
}

TEST_F(Playing, AFindIsDoneOnlyAtItsTargetAndTheEyeOpensOnTheWay) {
  begin();
  ada.visit("gate");
  const double at_the_riddle = ada.visit("well").find("well")->closeness;
  ada.go_to(geo::Point{47.07, 15.433});
  const device::RunState halfway = must(quests.visit(ref, "well"));
  EXPECT_FALSE(halfway.run.at("well").done);
  EXPECT_GT(halfway.find("well")->closeness, at_the_riddle);
  ada.go_to(geo::Point{47.07, 15.434});
  EXPECT_TRUE(must(quests.visit(ref, "well")).run.at("well").done);
}

TEST_F(Playing, ATrackGoesOnFromWhereItStoppedAndOneStrayFixOpensNothing) {
  begin(edited("language: de", "check_in: gps"));
  const geo::Fix gate{{47.07, 15.43}, geo::Source::gps};
  const geo::Fix riddle{{47.071, 15.43}, geo::Source::gps};
  const geo::Fix well{{47.07, 15.432}, geo::Source::gps};
  const geo::Fix away{{47.08, 15.43}, geo::Source::gps};
  std::vector<geo::Fix> track = {riddle, riddle};
  track.insert(track.end(), 5, away);
  track.insert(track.end(), {gate, gate, riddle, away, well, well});

  ada.go_to(gate.at);
  EXPECT_TRUE(fails(quests.visit(ref, "gate"), ErrorCode::refused, "walk there with GPS"));
  must(quests.walk(ref, track, "gate"));
  EXPECT_EQ(must(quests.visit(ref, "gate")).run.at("gate").opened, quest::CheckIn::gps);
  EXPECT_TRUE(fails(quests.walk(ref, track, "riddle"), ErrorCode::refused, "4 of its 13 points"));
  EXPECT_TRUE(must(quests.walk(ref, track, "well")).find("well")->here);
}

TEST_F(Playing, CodesCheckInAndRelease) {
  begin_as_pupil();
  EXPECT_TRUE(fails(quests.enter_code(ref, codes_of(3).release), ErrorCode::refused, "not open"));
  EXPECT_EQ(must(quests.enter_code(ref, codes_of(0).code)).station, "gate");
  EXPECT_EQ(must(quests.visit(ref, "gate")).run.at("gate").opened, quest::CheckIn::code);
  for (const std::string& code : {codes_of(2).code, codes_of(2).target}) {
    must(quests.enter_code(ref, code));
    must(quests.visit(ref, "well"));
  }
  EXPECT_EQ(must(quests.enter_code(ref, codes_of(3).release)).state.reward, (device::QuestReward{150, 1}));
}

TEST_F(Playing, TheStarterQuestIsLaidOutAroundThePlayerWhosePlaceEntersNoLog) {
  const device::QuestListing starter = must(quests.find("moon-thief"));
  EXPECT_TRUE(starter.built_in && starter.ready);
  const geo::Point park{-33.9, 151.2};
  std::vector<Bytes> logs;
  Walker elsewhere(ada.device.replica().recovery_code());
  for (const auto& [walker, origin] : {std::pair(&ada, park), {&elsewhere, {60, 10}}}) {
    must(walker->quests().start(starter.ref));
    walker->go_to(origin);
    const device::RunState state = must(walker->quests().visit(starter.ref, "bat"));
    EXPECT_NEAR(geo::metres_between(*state.find("tree")->at, geo::moved(origin, {35, 30})), 0, 0.01);
    logs.push_back(must(walker->device.replica().read([](sync::Database& db) -> Result<Bytes> {
      return db
          .value<Bytes>("SELECT group_concat(hex(step)) FROM (SELECT step FROM quest_steps ORDER BY ord)")
          .value();
    })));
  }
  EXPECT_EQ(logs[0], logs[1]);
}

TEST_F(Playing, PublishingAgainWritesOnlyWhatChanged) {
  const device::Published first = ada.publish(group, clock_quest);
  const sync::Hash digest = must(device::Groups(ada.device).get(group)).digest;
  EXPECT_FALSE(ada.publish(group, clock_quest).changed);
  const auto lost_picture = [](const std::string&) -> Result<Bytes> {
    return fail(ErrorCode::io, "It is gone.");
  };
  EXPECT_TRUE(fails(ada.workshop().publish(group, quest_from(edited("medium", "hard")), lost_picture),
                    ErrorCode::io, "gone"));
  EXPECT_EQ(must(device::Groups(ada.device).get(group)).digest, digest);

  ada.publish(group, edited("medium", "hard"));
  EXPECT_EQ(must(quests.find("the stopped clock")).quest->difficulty, quest::Difficulty::hard);
  EXPECT_NE(ada.publish(group, clock_quest).version, first.version);
  EXPECT_EQ(must(quests.find("clock")).quest->difficulty, quest::Difficulty::medium);
}

TEST_F(Playing, OneIdInTwoGroupsIsToldApartByItsKey) {
  const device::QuestRef first = ada.publish(group, clock_quest).ref;
  ada.publish(must(device::Groups(ada.device).create("Club")).id, clock_quest);
  EXPECT_TRUE(fails(quests.find("clock"), ErrorCode::invalid, first.key()));
  EXPECT_EQ(must(quests.find(first.key())).ref, first);
}

TEST_F(Playing, TheCardAndItsPictureOutliveTheGroup) {
  begin_as_pupil();
  ada.reach_the_thief();
  ada.fight(true);
  must(device::Groups(ada.device).erase(ref.space, device::UnsentWork::discard));
  device::Collection collection(ada.device);
  EXPECT_EQ(must(collection.picture(must(collection.find("cog")).key)), must(tower_picture("tower.png")));
  EXPECT_EQ(must(quests.list()).size(), quest::built_in_quests().size());
  must(ada.device.verify());
}

}  // namespace
}  // namespace mythtrail::test
