// Nicknames, the leaders' sign, and what leaders do about both.
#include "tests/classroom/classroom.h"

namespace mythtrail::test {
namespace {

using People = Classroom;

TEST_F(People, NoNicknameMakesAMessageLookLikeTheTeachers) {
  join(ana);
  teacher({"chat", "say", "4b", "Back at noon"});
  sync(ana, teacher);
  ana({"chat", "say", "4b", "Back at three"});
  const std::string id = ana({"status"}).at("player").get<std::string>().substr(0, 8);
  const std::map<std::string, std::string> shown_as = {
      {"Ms Holt", "Ms Holt (" + id + ")"},
      {"ms. hölt", "ms. hölt (" + id + ")"},
      {"Ms\u200B Holt (0badc0de)", "Ms\u200B Holt (0badc0de) (" + id + ")"},
      {"★ Ms Holt", "\"★ Ms Holt (" + id + ")\""},
      {"\u3164☆ The boss", "\"\u3164☆ The boss\""},
      {"☆ The boss", "\"☆ The boss\""}};
  for (const auto& [nickname, shown] : shown_as) {
    ana({"name", nickname});
    EXPECT_EQ(ana.run({"chat", "log", "4b"}).out, "★ Ms Holt: Back at noon\n" + shown + ": Back at three\n");
    const Json messages = ana({"chat", "log", "4b"}).at("messages");
    EXPECT_EQ(messages[0].at("leader"), true);
    EXPECT_EQ(messages[1].at("leader"), false);
    EXPECT_EQ(messages[1].at("from"), nickname);
  }
}

TEST_F(People, APupilCannotTakeAnAppointmentByUsingAnIdAsTheirNickname) {
  join(ben);
  const std::string id = ben({"status"}).at("player");
  ana({"name", id.substr(0, 8)});
  join(ana);
  EXPECT_TRUE(teacher.refuses({"group", "lead", "4b", id.substr(0, 8)}, "fits more than one member"));
  EXPECT_EQ(teacher({"group", "lead", "4b", id}).at("name"), "Ben");
}

TEST_F(People, ALeaderRenamesAMemberForGoodAndHidesTheirMessage) {
  join(ana);
  join(ben);
  ana({"name", "Rude"});
  for (const char* text : {"Hello", "Something rude"}) ana({"chat", "say", "4b", text});
  sync(ana, teacher);
  const std::string message = teacher({"chat", "log", "4b"}).at("messages").at(1).at("id");
  EXPECT_TRUE(ben.refuses({"group", "rename", "4b", "Ana", "Goose"}, "Only the owner and the leaders"));
  EXPECT_TRUE(ana.refuses({"chat", "hide", "4b", message}, "Only the owner and the leaders"));
  teacher({"group", "rename", "4b", "Rude", "Team 1"});
  teacher({"chat", "hide", "4b", message});
  ana({"name", "Ruder"});
  sync(ana, teacher);
  sync(ben, teacher);
  EXPECT_THAT(ben.chat(), ElementsAre("Team 1: Hello"));
  EXPECT_EQ(ben.run({"chat", "log", "4b", "--last", "1"}).out, "Team 1: Hello\n");

  teacher({"group", "rename", "4b", "Team 1", ""});
  EXPECT_THAT(teacher.chat(), ElementsAre("Ruder: Hello"));
}

TEST_F(People, ARemovedMemberLeavesTheRankingEvenOneThatWasReleased) {
  for (const Cli* pupil : {&ana, &ben}) join(*pupil);
  finish(ana);
  play(ben, to_the_nave, a_mistake, to_the_end);
  for (const Cli* pupil : {&ana, &ben}) sync(*pupil, teacher);
  teacher({"group", "release", "4b", "church"});
  ASSERT_THAT(values_of(results(teacher).at("ranking")), ElementsAre("Ana", "Ben"));
  teacher({"group", "remove", "4b", "Ana"});
  sync(ben, teacher);
  for (const Cli* reader : {&teacher, &ben}) {
    const Json ranking = results(*reader).at("ranking");
    EXPECT_THAT(values_of(ranking), ElementsAre("Ben"));
    EXPECT_EQ(ranking.at(0).at("rank"), 1);
  }
  teacher({"group", "rename", "4b", "Ana", "Left"});
  EXPECT_THAT(finished(teacher), ElementsAre("Ben", "Left"));
}

TEST_F(People, PupilsNamesAreInOneLeadersExportsAndGoWithTheGroup) {
  join(ana);
  join(cem);
  teacher({"group", "lead", "4b", "Cem"});
  finish(ana);
  sync(ana, teacher);
  teacher({"group", "close", "4b"});
  teacher({"group", "note", "4b", "Ana", "Ana Petrović, Jo Wirth"});
  EXPECT_TRUE(ana.refuses({"group", "note", "4b", "Ana", "Me"}, "Only the owner and the leaders"));
  teacher({"results", "4b", "--csv", teacher.files / "runs.csv"});
  EXPECT_THAT(contents_of(teacher.files / "runs.csv"), HasSubstr("Ana Petrović, Jo Wirth"));
  sync(cem, teacher);
  EXPECT_THAT(table(cem, "runs"), AllOf(HasSubstr("Ana"), Not(HasSubstr("Wirth"))));

  const Cli new_laptop;
  new_laptop({"init", "--recover", teacher({"recovery-code"}).at("recovery_code")});
  sync(new_laptop, cem);
  EXPECT_EQ(new_laptop({"group", "note", "4b", "Ana"}).at("pupils"), "Ana Petrović, Jo Wirth");
  new_laptop({"group", "delete", "4b", "--force"});
  Bytes disk;
  for (const auto& file : std::filesystem::directory_iterator(new_laptop.home())) disk += contents_of(file);
  EXPECT_EQ(disk.find("Wirth"), Bytes::npos);
  EXPECT_EQ(disk.find(*from_hex(ana({"status"}).at("player").get<std::string>())), Bytes::npos);
}

}  // namespace
}  // namespace mythtrail::test
