#include "game/device/cards/collection.h"
#include "game/device/expeditions/expeditions.h"
#include "game/device/kinds.h"
#include "game/device/scores/scores.h"
#include "game/rules/progress/rewards.h"
#include "proto/game/expedition.pb.h"
#include "tests/device/devices.h"
#include "tests/expedition/runs.h"

namespace mythtrail::device {
namespace {

using expedition::Phase;
using expedition::Pick;
using test::won_run;

const fight::Move giving_up = fight::Move::give_up(expedition::own_seat);

// Takes the steps that `model` is ahead, and returns the money.
int catch_up(Device& device, SavedExpedition& saved, const expedition::Run& model) {
  return must(device.replica().write([&](sync::Transaction&) -> Result<int> {
    int money = 0;
    for (const expedition::Step& step : std::span(model.steps()).subspan(saved.run.steps().size()))
      money += must(Expeditions(device).take(saved, step)).money;
    return money;
  }));
}

int win_own_trail(Device& device) {
  SavedExpedition saved = must(Expeditions(device).begin({}, "ash", won_run().seeds().trail));
  return catch_up(device, saved, won_run());
}

int play_to_the_end(Device& device, SavedExpedition& saved) {
  return catch_up(device, saved, expedition::played_out(saved.run, ai::Level::medium(), 1));
}

void pick_and_give_up(Device& device, SavedExpedition& saved) {
  must(Expeditions(device).take(saved, Pick{0}));
  must(Expeditions(device).take(saved, giving_up));
}

constexpr int money_for_all = 3 * progress::first_boss_win_money + progress::first_expedition_win_money;

using OwnTrail = Devices;

TEST_F(OwnTrail, SevenFightsAreWonAcrossRestarts) {
  const auto file = new_file();
  {
    Device mia = must(Device::create(file, {"Mia"}));
    must(Expeditions(mia).begin({}, "ash", won_run().seeds().trail));
  }
  expedition::Run expected = test::own_run(won_run().seeds().trail);
  while (!expected.over()) {
    Device mia = must(Device::open(file));
    SavedExpedition saved = must(Expeditions(mia).resume({})).value();
    ASSERT_EQ(saved.run.steps(), expected.steps());
    ASSERT_EQ(saved.run.offer(), expected.offer());
    if (!expected.steps().empty()) {
      ASSERT_EQ(saved.run.fight().state(), expected.fight().state());
    }
    for (int step = 0; step < 23 && !expected.over(); ++step)
      must(expected.take(won_run().steps().at(expected.steps().size())));
    catch_up(mia, saved, expected);
  }
  Device mia = must(Device::open(file));
  EXPECT_EQ(must(Expeditions(mia).resume({})).value().run.phase(), Phase::won);
  const Trophies trophies = must(Expeditions(mia).trophies());
  EXPECT_EQ(trophies.best_points, won_run().points());
  EXPECT_EQ(trophies.bosses.size(), 3U);
  EXPECT_TRUE(trophies.heroes.size() == 1 && trophies.heroes.contains("ash"));
  EXPECT_EQ(must(Collection(mia).count(Deed::fight_won)), 7);
}

TEST_F(OwnTrail, FirstWinsPayOnceForAllDevices) {
  Device mia = player("Mia");
  Device twin = twin_of(mia);
  const std::int64_t before = must(Collection(mia).money());
  EXPECT_EQ(win_own_trail(mia), money_for_all);
  EXPECT_EQ(win_own_trail(mia), 0);
  win_own_trail(twin);
  meet(mia, twin);
  EXPECT_EQ(must(Collection(mia).money()), before + money_for_all);
  EXPECT_EQ(must(Collection(twin).money()), before + money_for_all);
}

TEST_F(OwnTrail, NeitherAnOldCopyNorANewStartTakesAStepBack) {
  Device mia = player("Mia");
  Expeditions expeditions(mia);
  EXPECT_TRUE(fails(expeditions.begin({}, "nobody", 1), ErrorCode::not_found, "no such hero"));
  SavedExpedition saved = must(expeditions.begin({}, "ash", 1));
  EXPECT_TRUE(fails(expeditions.begin({}, "ash", 2), ErrorCode::refused, "under way"));
  SavedExpedition before_the_pick = saved;
  must(expeditions.take(saved, Pick{0}));
  EXPECT_TRUE(fails(expeditions.take(before_the_pick, Pick{1}), ErrorCode::refused, "gone on elsewhere"));
  EXPECT_TRUE(before_the_pick.run.steps().empty());
  SavedExpedition before_the_loss = saved;
  must(expeditions.take(saved, giving_up));
  EXPECT_TRUE(fails(expeditions.take(before_the_loss, fight::Move::end_turn()), ErrorCode::refused,
                    "gone on elsewhere"));
  EXPECT_EQ(must(expeditions.resume({})).value().run.phase(), Phase::lost);
  EXPECT_NE(must(expeditions.begin({}, "ash", 2)).run.seeds(), saved.run.seeds());
}

class SharedTrail : public Devices {
 protected:
  SharedTrail() {
    join(ana, teacher, group);
    join(ben, teacher, group);
  }

  // As the teacher finds it, after a sync with `from`.
  std::vector<BoardRow> checked_board(Device& from) {
    meet(from, teacher);
    Trails trails(teacher);
    while (auto claim = must(trails.next_claim(trail))) {
      ClaimCheck check(std::move(*claim));
      while (!check.work()) {
      }
      must(trails.keep(check));
      ++replays;
    }
    return must(trails.board(trail));
  }

  // As a changed program could.
  void forge(Device& cheat, int points, const Bytes& record) const {
    pb::ExpeditionEntry entry;
    entry.set_trail(trail.opening.copy());
    entry.mutable_end()->set_points(points);
    entry.mutable_end()->set_record(record);
    must(cheat.replica().append(group.id, kind::expedition_entry, entry.SerializeAsString()));
  }

  [[nodiscard]] expedition::Run fresh_run(const Device& of) const {
    return {seeds_of(trail, of.player()), cards::heroes().front()};
  }
  [[nodiscard]] expedition::Run whole_run(const Device& of) const {
    return expedition::played_out(fresh_run(of), ai::Level::medium(), 1);
  }

  Device teacher = player("Teacher");
  Device ana = player("Ana");
  Device ben = player("Ben");
  Group group = must(Groups(teacher).create("Class"));
  GroupTrail trail{group.id};
  int replays = 0;
};

TEST_F(SharedTrail, IsTheSameForAllAndAScoreCountsOnceItIsReplayed) {
  SavedExpedition anas = must(Expeditions(ana).begin(trail, "ash", 1));
  SavedExpedition bens = must(Expeditions(ben).begin(trail, "ash", 2));
  EXPECT_FALSE(anas.practice);
  EXPECT_EQ(anas.run.foes(), bens.run.foes());
  EXPECT_EQ(anas.run.offer(), bens.run.offer());
  EXPECT_EQ(anas.run.deck(), bens.run.deck());
  EXPECT_EQ(checked_board(ana).at(0).finding, Finding::under_way);

  play_to_the_end(ana, anas);
  pick_and_give_up(ben, bens);
  meet(ana, teacher);
  const BoardRow unchecked = must(Trails(teacher).board(trail)).at(0);
  EXPECT_EQ(unchecked.finding, Finding::unchecked);
  EXPECT_EQ(unchecked.points, 0);

  const std::vector<BoardRow> board = checked_board(ben);
  ASSERT_EQ(board.size(), 2U);
  EXPECT_EQ(board[0].profile.name, "Ana");
  EXPECT_EQ(board[0].points, anas.run.points());
  EXPECT_EQ(board[0].wins, static_cast<int>(anas.run.wins()));
  EXPECT_EQ(board[0].hero, "ash");
  EXPECT_EQ(board[1].place, 2);
  checked_board(ana);
  EXPECT_EQ(replays, 2);
  EXPECT_TRUE(must(Scores(teacher).posted(group.id, "expedition")).empty());
}

TEST_F(SharedTrail, ASecondTryIsPracticeOnAnyDevice) {
  SavedExpedition first = must(Expeditions(ana).begin(trail, "ash", 1));
  Device twin = twin_of(ana);
  EXPECT_TRUE(fails(Expeditions(twin).begin(trail, "ash", 1), ErrorCode::refused, "another device"));
  pick_and_give_up(ana, first);
  meet(twin, ana);
  EXPECT_TRUE(must(Expeditions(twin).begin(trail, "ash", 1)).practice);

  SavedExpedition second = must(Expeditions(ana).begin(trail, "flint", 1));
  EXPECT_TRUE(must(Expeditions(ana).resume(trail)).value().practice);
  EXPECT_EQ(second.run.foes(), first.run.foes());
  EXPECT_EQ(play_to_the_end(ana, second), 0);
  EXPECT_EQ(must(Expeditions(ana).trophies()).best_points, first.run.points());
  const BoardRow row = checked_board(ana).at(0);
  EXPECT_EQ(row.finding, Finding::proven);
  EXPECT_EQ(row.hero, "ash");
}

TEST_F(SharedTrail, AFirstTryOnALostDeviceIsGivenUpForGood) {
  SavedExpedition first = must(Expeditions(ana).begin(trail, "ash", 1));
  Device twin = twin_of(ana);
  ASSERT_TRUE(must(Trails(twin).first_try_is_open(trail)));
  must(Trails(twin).abandon_first_try(trail));
  EXPECT_TRUE(must(Expeditions(twin).begin(trail, "ash", 1)).practice);
  EXPECT_EQ(checked_board(twin).at(0).finding, Finding::unfinished);

  // Or practice would be a way to scout.
  pick_and_give_up(ana, first);
  meet(ana, twin);
  EXPECT_EQ(checked_board(ana).at(0).finding, Finding::unfinished);
  EXPECT_FALSE(must(Trails(ana).first_try_is_open(trail)));
}

TEST_F(SharedTrail, OfTwoFirstTriesBothMustEndAndTheLowerCounts) {
  Device twin = twin_of(ana);
  SavedExpedition scouting = must(Expeditions(twin).begin(trail, "flint", 1));
  SavedExpedition real = must(Expeditions(ana).begin(trail, "ash", 1));
  play_to_the_end(ana, real);
  meet(twin, ana);
  EXPECT_EQ(checked_board(ana).at(0).finding, Finding::under_way);
  pick_and_give_up(twin, scouting);
  const BoardRow row = checked_board(twin).at(0);
  EXPECT_EQ(row.hero, "flint");
  EXPECT_EQ(row.points, scouting.run.points());
}

TEST_F(SharedTrail, ForgedScoresAreRefuted) {
  const expedition::Run honest = whole_run(ana);
  const auto with_steps = [&](const std::vector<std::uint32_t>& steps) {
    pb::ExpeditionRecord record;
    record.ParseFromString(record_of(fresh_run(ana)));
    record.mutable_steps()->Add(steps.begin(), steps.end());
    return record.SerializeAsString();
  };
  const auto finding_of = [&](int points, const Bytes& record) {
    ClaimCheck check({trail, ana.player(), {}, points, record});
    int slices = 1;
    while (!check.work()) ++slices;
    EXPECT_LT(slices, 100);
    return check.finding();
  };
  constexpr std::uint32_t pick = 1 << 16;
  const std::uint32_t own_end = giving_up.packed();
  const std::uint32_t foes_end = fight::Move::give_up(expedition::foe_seat).packed();
  const expedition::Run classmates = whole_run(ben);

  EXPECT_EQ(finding_of(honest.points(), record_of(honest)), Finding::proven);
  EXPECT_EQ(finding_of(honest.points() + 1, record_of(honest)), Finding::refuted);
  EXPECT_EQ(finding_of(classmates.points(), record_of(classmates)), Finding::refuted);
  EXPECT_EQ(finding_of(won_run().points(), record_of(won_run())), Finding::refuted);
  EXPECT_EQ(finding_of(0, with_steps({pick, own_end})), Finding::proven);
  EXPECT_EQ(finding_of(0, with_steps({pick + 3, own_end})), Finding::refuted);
  EXPECT_EQ(finding_of(0, with_steps({pick})), Finding::refuted);
  for (int life = 20; life <= 45; ++life)
    EXPECT_EQ(finding_of(100 + life, with_steps({pick, foes_end, pick, own_end})), Finding::refuted);
  std::vector<std::uint32_t> idling(expedition::max_steps, fight::Move::end_turn().packed());
  idling.front() = pick;
  EXPECT_EQ(finding_of(0, with_steps(idling)), Finding::refuted);
  EXPECT_EQ(finding_of(0, "junk"), Finding::refuted);
}

TEST_F(SharedTrail, AFloodOfForgeriesCostsOneReplayAndWinsNoPlace) {
  const Bytes record = record_of(whole_run(ana));
  for (int points = 5000; points < 5020; ++points) forge(ana, points, record);
  must(ana.replica().append(group.id, kind::expedition_entry, "junk"));
  const std::vector<BoardRow> board = checked_board(ana);
  ASSERT_EQ(board.size(), 1U);
  EXPECT_EQ(board[0].finding, Finding::refuted);
  EXPECT_EQ(board[0].place, 0);
  EXPECT_EQ(board[0].points, 0);
  EXPECT_EQ(replays, 1);
}

TEST_F(SharedTrail, AScoreOfAnotherVersionIsNotCalledAForgery) {
  pb::ExpeditionRecord record;
  record.set_version(expedition::version + 1);
  forge(ana, 900, record.SerializeAsString());
  EXPECT_EQ(checked_board(ana).at(0).finding, Finding::other_version);
}

TEST_F(SharedTrail, OnlyAPublisherOpensANewOneWithANewFirstTry) {
  must(Expeditions(ana).begin(trail, "ash", 1));
  EXPECT_TRUE(fails(Trails(ana).open(group.id), ErrorCode::refused, "may publish"));
  must(ana.replica().append(group.id, kind::expedition_trail, ""));
  const GroupTrail second = must(Trails(teacher).open(group.id));
  meet(ana, teacher);
  EXPECT_EQ(must(Trails(ana).list(group.id)), (std::vector{trail, second}));
  EXPECT_NE(seeds_of(second, ana.player()).trail, seeds_of(trail, ana.player()).trail);
  EXPECT_FALSE(must(Expeditions(ana).begin(second, "ash", 1)).practice);
  EXPECT_TRUE(must(Expeditions(ana).resume(trail)).has_value());
}

TEST_F(SharedTrail, ClosingStopsNoExpeditionAndDeletingForgetsIt) {
  SavedExpedition saved = must(Expeditions(ana).begin(trail, "ash", 1));
  must(Groups(teacher).close(group.id));
  meet(ana, teacher);
  meet(ben, teacher);
  pick_and_give_up(ana, saved);
  EXPECT_EQ(must(Trails(ana).board(trail)).at(0).finding, Finding::unfinished);
  EXPECT_TRUE(must(Expeditions(ben).begin(trail, "ash", 1)).practice);
  must(Groups(ana).erase(group.id, UnsentWork::discard));
  EXPECT_FALSE(must(Expeditions(ana).resume(trail)).has_value());

  ClaimCheck late({trail, ana.player()});
  ASSERT_TRUE(late.work());
  EXPECT_FALSE(Trails(ana).keep(late).has_value());
}

TEST_F(SharedTrail, APupilWhoIsWaitingToBeLetInGetsNoPracticeBeforeTheFirstTry) {
  Device late = player("Late");
  send(teacher, late, group.invite);
  must(Groups(teacher).remove(group.id, ben.player()));
  send(teacher, late);
  ASSERT_EQ(must(late.replica().group(group.id)).standing, sync::Standing::needs_new_code);
  EXPECT_FALSE(must(Expeditions(late).begin(trail, "ash", 1)).practice);
}

TEST_F(SharedTrail, ARemovedMemberLeavesTheBoard) {
  SavedExpedition saved = must(Expeditions(ana).begin(trail, "ash", 1));
  pick_and_give_up(ana, saved);
  ASSERT_EQ(checked_board(ana).size(), 1U);
  must(Groups(teacher).remove(group.id, ana.player()));
  EXPECT_TRUE(must(Trails(teacher).board(trail)).empty());
}

}  // namespace
}  // namespace mythtrail::device
