// Side games as stations.
#include <gmock/gmock.h>

#include "game/rules/quest/side_games.h"
#include "tests/runs/walker.h"

namespace mythtrail::test {
namespace {

std::string game_quest(std::string_view keys) {
  return fmt::format(R"(id: fair
title: The fair
stations:
  - {{id: gate, type: info, at: "47.07, 15.43", text: Hello}}
  - {{id: booth, after: gate, at: "47.071, 15.43", text: Play, {}}}
)",
                     keys);
}

std::string spots_in_a_row(std::size_t count, std::string_view more = "") {
  std::string list;
  for (std::size_t spot = 0; spot < count; ++spot) list += fmt::format("\"47.0{}1, 15.43\", ", spot);
  return fmt::format("spots: [{}{}]", list, more);
}

std::string fault_in_game(std::string_view keys) {
  const auto read = read_quest_text(game_quest(keys));
  return read ? "" : read.error().message;
}

TEST(GameStation, EveryGameIsDoneAtItsNumberOfWinsAndTheTeacherSeesThem) {
  for (const side::GameType& type : side::game_types()) {
    SCOPED_TRACE(type.name);
    Walker teacher("Ada");
    Walker pupil("Ben");
    std::string keys = fmt::format("type: {}, wins: 2", type.name);
    if (type.spots > 0) keys += ", " + spots_in_a_row(type.spots);
    for (const side::Option& option : type.options) keys += fmt::format(", {}: {}", option.key, option.most);
    teacher.publish(must(device::Groups(teacher.device).create("4b")).id, game_quest(keys));
    pupil.join(teacher);

    const device::RunState start = must(pupil.quests().start(pupil.ref));
    EXPECT_EQ(*start.quest, quest_from(game_quest(keys)));
    const quest::Station& booth = *start.quest->station("booth");
    EXPECT_EQ(quest::type_of(booth), type.name);
    for (const side::Option& option : type.options)
      EXPECT_EQ(std::get<quest::GameTask>(booth.task).option(option.key), option.most);

    pupil.visit("gate");
    EXPECT_FALSE(pupil.quests().win_game(pupil.ref, "booth")) << "The pupil is not there yet.";
    pupil.visit("booth");
    EXPECT_FALSE(must(pupil.quests().win_game(pupil.ref, "booth")).finished);
    EXPECT_TRUE(must(pupil.quests().win_game(pupil.ref, "booth")).finished);
    teacher.take(pupil.bundle());
    EXPECT_EQ(teacher.results().at(0).run.at("booth").games_won, 2);
  }
}

TEST(GameStation, AGoalThatCannotBePlayedIsNamed) {
  using testing::HasSubstr;
  EXPECT_THAT(fault_in_game("type: memory, wins: 0"), HasSubstr("wins"));
  EXPECT_THAT(fault_in_game("type: memory, " + spots_in_a_row(9)), HasSubstr("spots"));
  EXPECT_THAT(fault_in_game("type: geogame, " + spots_in_a_row(8)), HasSubstr("needs 9 `spots`, and has 8"));
  EXPECT_THAT(fault_in_game("type: geogame, " + spots_in_a_row(8, "\"47.021, 15.43\"")),
              HasSubstr("Spots 3 and 9 are the same place"));
}

}  // namespace
}  // namespace mythtrail::test
