#include <fmt/chrono.h>

#include "game/authoring/draft/quest_writer.h"
#include "game/authoring/draft/stations.h"
#include "game/device/cards/wanderers.h"
#include "game/device/quests/way_back.h"
#include "game/ports/browser.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/safety.h"
#include "tests/safety/walk.h"

namespace mythtrail::device {
namespace {

using namespace std::chrono_literals;

TEST(TimeOfDay, IsReadAsPeopleTypeIt) {
  for (const char* typed :
       {"14:30", "14.30", " 14:30 Uhr", "14h30", "1430 h", "2:30 pm", "2.30PM", "2:30 p.m."})
    EXPECT_EQ(quest::parse_time_of_day(typed).value_or(0min), 14h + 30min) << typed;
  for (const char* typed : {"9", "09:00", "9 am", "9h", "9 Uhr", "900"})
    EXPECT_EQ(quest::parse_time_of_day(typed).value_or(0min), 9h) << typed;
  EXPECT_EQ(must(quest::parse_time_of_day("12 am")), 0h);
  EXPECT_EQ(must(quest::parse_time_of_day("12:05 pm")), 12h + 5min);
  for (const char* typed :
       {"", "noon", "24:00", "12:60", "12:3", "12:", "13 pm", "-1", "12:30:15", "99999999999"})
    EXPECT_TRUE(fails(quest::parse_time_of_day(typed), ErrorCode::invalid, "like 12:30")) << typed;
}

TEST(PhoneNumber, OnlyDigitsAreEverDialled) {
  EXPECT_EQ(must(quest::digits_to_dial("+43 (0)664 / 123-456")), "+43664123456");
  EXPECT_EQ(must(quest::digits_to_dial("(0664) 123.456")), "0664123456");
  EXPECT_EQ(must(ports::WebLink::to_call("+43664123456")).address(), "tel:+43664123456");
  for (const char* typed : {"", "+", "*#06#", "123;456", "12+34", "Ms Holt 0664123", "123?body=x"}) {
    EXPECT_FALSE(quest::digits_to_dial(typed)) << typed;
    EXPECT_FALSE(ports::WebLink::to_call(typed)) << typed;
  }
}

TEST(SafetyKeys, FaultsAndSlipsAreNamedByLine) {
  EXPECT_TRUE(fails(read_ring("meet: {time: lunch}"), ErrorCode::invalid, "line 3"));
  EXPECT_TRUE(fails(read_ring("meet: {at: '95, 8'}"), ErrorCode::invalid, "line 3"));
  EXPECT_TRUE(fails(read_ring("phone: ask me"), ErrorCode::invalid, "no phone number"));
  EXPECT_TRUE(fails(read_ring("minutes: 0"), ErrorCode::invalid, "1440"));
  EXPECT_THAT(must(read_ring("meet: {time: '2:30'}")).warnings.at(0).message, testing::HasSubstr("14:30"));
  EXPECT_THAT(must(read_ring("meet: {at: '8, 50'}")).warnings.at(0).message, testing::HasSubstr("km from"));

  quest::Quest from_a_peer = must(read_ring("")).quest;
  from_a_peer.meet.time = -1min;
  from_a_peer.time_limit = 25h;
  EXPECT_EQ(quest::check(from_a_peer).faults.size(), 2);
}

TEST_F(Walk, SafetyKeysSurviveTheWriterAndPublishing) {
  const std::string keys =
      "meet: {at: '50.002, 8', time: 0:00}\nphone: 0664 123456\nminutes: 90\nstart_code: yes\nwanderers: yes";
  quest::Quest quest = must(read_ring(keys)).quest;
  EXPECT_EQ(quest.meet, (quest::Meeting{geo::Point{50.002, 8}, 0min}));
  EXPECT_EQ(std::tie(quest.phone, quest.time_limit, quest.start_code, quest.wanderers),
            std::tuple("0664 123456", 90min, true, true));
  EXPECT_EQ(must(quest::read_quest_file(draft::write_quest_file(quest), "again.yaml", {})).quest, quest);
  publish(keys);
  Device foxes = team("Foxes");
  EXPECT_EQ(*must(Quests(foxes).get(ref)).quest, quest);

  draft::set_anywhere(quest, true, {});
  EXPECT_NEAR(std::get<geo::Offset>(*quest.meet.at).north, 222, 1);
}

TEST(TimeLeft, GoesToTheEarlierOfMeetingAndLimitAndOverMidnight) {
  const quest::Quest quest{.meet = {.time = 12h + 30min}, .time_limit = 90min};
  EXPECT_EQ(quest::time_left(quest, {9h, 10min}), 80min);
  EXPECT_EQ(quest::time_left(quest, {12h, 10min}), 30min);
  EXPECT_EQ(quest::time_left(quest, {13h, 10min}), -30min);
  EXPECT_EQ(quest::time_left(quest, {9h, 14h}), 3h + 30min) << "it was started the evening before";
  EXPECT_EQ(quest::time_left({.meet = {.time = 30min}}, {23h}), 90min);
  EXPECT_EQ(quest::time_left({.meet = {.time = 23h + 50min}}, {10min}), -20min);
  EXPECT_EQ(quest::time_left({}, {9h, 1min}), std::nullopt);
}

const WaysBack::Time some_morning = std::chrono::sys_days(2026y / 5 / 12) + 9h;

TEST_F(Walk, TheLimitCountsFromTheStartAcrossARestartAndAFarTeamTurnsBackSooner) {
  publish("meet: {at: '50, 8'}\nminutes: 60");
  const std::filesystem::path file = new_file();
  {
    Device foxes = must(Device::create(file, {"Foxes"}));
    join(foxes, teacher, group);
    EXPECT_FALSE(must(WaysBack(foxes).current(some_morning)));
    must(Quests(foxes).start(ref));
    must(WaysBack(foxes).note_starts(some_morning));
  }
  Device foxes = must(Device::open(file));
  WaysBack ways(foxes);
  const auto later = some_morning + 40min;
  must(ways.note_starts(later));
  must(Quests(foxes).move({geo::moved({50, 8}, {0, 300})}));
  EXPECT_EQ(must(ways.current(later))->left, 20min);
  EXPECT_FALSE(must(ways.current(later))->must_turn_back);
  must(Quests(foxes).move({geo::moved({50, 8}, {0, 800})}));
  EXPECT_TRUE(must(ways.current(later))->must_turn_back);
  EXPECT_NEAR(*must(ways.current(later))->bearing, 180, 1);
  EXPECT_EQ(must(ways.current(some_morning - 1h))->left, 60min) << "a clock that is put back gives no more";
}

TEST_F(Walk, ATeamThatHasFinishedKeepsItsMeetingUntilThatIsOver) {
  const std::tm in_two_hours = fmt::localtime(std::chrono::system_clock::to_time_t(some_morning + 2h));
  publish(fmt::format("meet: {{time: '{:%H:%M}'}}\nminutes: 30", in_two_hours));
  Device foxes = team("Foxes");
  must(Quests(foxes).start(ref));
  WaysBack ways(foxes);
  must(ways.note_starts(some_morning));
  for (const char* station : {"gate", "s0", "s1", "s2", "end"}) visit(foxes, station);
  EXPECT_EQ(must(ways.current(some_morning + 1h))->left, 60min);
  for (const auto later : {3h, 6h, 24h}) EXPECT_FALSE(must(ways.current(some_morning + later)));
}

TEST_F(Walk, NoWandererAppearsDuringAGroupsQuestUnlessItAllowsThem) {
  publish();
  Device foxes = team("Foxes");
  const auto any = [&] { return !must(Wanderers(foxes).near({50, 8}, 3000)).empty(); };
  must(Quests(foxes).start(must(Quests(foxes).find("moon-thief")).ref));
  EXPECT_TRUE(any());
  must(Quests(foxes).start(ref));
  EXPECT_FALSE(any());
  publish("wanderers: true");
  send(teacher, foxes);
  EXPECT_TRUE(any());
}

}  // namespace
}  // namespace mythtrail::device
