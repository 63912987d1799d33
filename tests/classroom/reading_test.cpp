// Who may read and do what.
#include "sync/store/database.h"
#include "tests/classroom/classroom.h"

namespace mythtrail::test {
namespace {

class Reading : public Classroom {
 protected:
  Reading() {
    join(ana);
    join(ben);
    play(ben, to_the_nave, "answer nave 2 Dientzenhofer\n", to_the_end);
    sync(ben, teacher);
  }

  static std::string all_results(const Cli& reader) {
    std::string all = results(reader).dump() + reader.run({"results", "4b"}).out;
    for (const char* name : {"runs", "teams", "grid", "stations", "questions", "survey", "ranking"})
      all += table(reader, name);
    return all;
  }
};

TEST_F(Reading, APupilSeesTheirOwnRunAndNoKeyBeforeTheyHaveFoundIt) {
  play(ana, to_the_nave, a_mistake);
  sync(ana, teacher);
  const Words secrets = {"Barock", "Neumann", "Dientzenhofer", "My feet hurt", "Ben", "Opinions"};
  for (const std::string& secret : secrets) {
    EXPECT_THAT(all_results(teacher), HasSubstr(secret));
    EXPECT_THAT(all_results(ana), Not(HasSubstr(secret)));
  }
  EXPECT_THAT(table(ana, "questions"), HasSubstr("Gotik"));
  EXPECT_EQ(results(ana).at("runs").at(0).at("rank"), nullptr);
  EXPECT_TRUE(ana.refuses({"quest", "codes", "church"}, "Only the author"));
  EXPECT_TRUE(ana.refuses({"quest", "print", "church", "-o", ana.files / "key.pdf"}, "Only the author"));

  play(ana, "answer nave 1 Barock\n");
  EXPECT_THAT(table(ana, "questions"), HasSubstr("Barock"));
  EXPECT_THAT(all_results(ana), Not(HasSubstr("Neumann")));
}

TEST_F(Reading, TheRankingAndTheAnswersAreReleasedOneByOneAndTheRunsNever) {
  play(ana, to_the_nave, a_mistake);
  sync(ana, teacher);
  EXPECT_TRUE(ana.refuses({"group", "release", "4b", "church"}, "Only the owner and the leaders"));
  teacher({"group", "release", "4b", "church", "--ranking"});
  sync(ana, teacher);
  EXPECT_THAT(values_of(results(ana).at("ranking")), ElementsAre("Ben", "Ana"));
  EXPECT_EQ(results(ana).at("runs").at(0).at("rank"), 2);
  EXPECT_THAT(all_results(ana), Not(HasSubstr("Neumann")));

  teacher({"group", "release", "4b", "church", "--answers"});
  sync(ana, teacher);
  EXPECT_THAT(table(ana, "questions"), HasSubstr("Neumann"));
  EXPECT_THAT(table(ana, "ranking"), HasSubstr("Ben"));
  for (const char* secret : {"Dientzenhofer", "My feet hurt"})
    EXPECT_THAT(all_results(ana), Not(HasSubstr(secret)));

  EXPECT_THAT(teacher.run({"results", "4b"}).err, Not(HasSubstr("since it was released")));
  play(ana, to_the_end);
  sync(ana, teacher);
  EXPECT_THAT(teacher.run({"results", "4b"}).err, HasSubstr("since it was released"));
  teacher({"group", "release", "4b", "church", "--off"});
  sync(ana, teacher);
  EXPECT_THAT(results(ana).at("ranking"), IsEmpty());
}

class AColleague : public Reading {
 protected:
  AColleague() {
    join(colleague);
    teacher({"group", "lead", "4b", "Mr Roth"});
    sync(colleague, teacher);
  }

  static std::string fixed_quest() {
    std::string text(church_quest);
    return text.replace(text.find("Old Church"), 3, "New") +
           "  - {id: tower, type: info, optional: true, after: gate, at: '50.003, 8', text: Up.}\n";
  }

  // Whatever a screen shows of them.
  static int steps_opened_on(const Cli& device, const Cli& player) {
    return sync::Database(device.home() / "replica.db")
        .value<int>("SELECT count(*) FROM quest_steps WHERE lower(hex(player)) = ?",
                    player({"status"}).at("player").get<std::string>())
        .value_or(-1);
  }

  Cli colleague{"Mr Roth"};
};

TEST_F(AColleague, PublishesAFixPrintsTheKeyAndReadsTheResults) {
  const Json printed = teacher({"quest", "codes", "church"}).at("codes");
  const Json before = publish(colleague);
  EXPECT_EQ(before.at("changed"), false);
  EXPECT_EQ(publish(colleague, fixed_quest()).at("key"), before.at("key"));
  EXPECT_GE(colleague({"quest", "print", "church", "-o", colleague.files / "key.pdf", "--parts", "key"})
                .at("pages"),
            1);
  EXPECT_EQ(colleague({"group", "invite", "4b"}).at("invite"), invite);
  EXPECT_THAT(table(colleague, "survey"), HasSubstr("My feet hurt"));
  EXPECT_THAT(values_of(results(colleague).at("missing")), ElementsAre("Ana"));
  EXPECT_THAT(values_of(colleague({"group", "roster", "4b"}).at("members")), ElementsAre("Ana", "Ben"));
  EXPECT_TRUE(colleague.refuses({"group", "remove", "4b", "Ana"}, "Only the owner"));
  EXPECT_TRUE(colleague.refuses({"group", "lead", "4b", "Ana"}, "Only the owner"));

  // The sheets that the teacher printed stay good, and the new station's is the same for both.
  sync(teacher, colleague);
  const Json codes = colleague({"quest", "codes", "church"}).at("codes");
  EXPECT_EQ(Json(Json::array_t(codes.begin(), codes.end() - 1)), printed);
  publish(teacher, fixed_quest() + "# Again\n");
  EXPECT_EQ(teacher({"quest", "codes", "church"}).at("codes"), codes);
  sync(ana, colleague);
  EXPECT_EQ(ana({"quest", "list"}).at("quests").at(0).at("title"), "The New Church");
  const Json played =
      play(ana, fmt::format("code {}\nvisit gate\ncode {}\n", printed[0].at("code").get<std::string>(),
                            codes[3].at("release").get<std::string>()));
  EXPECT_THAT(played.at("done"), ElementsAre("gate", "tower"));
}

TEST_F(AColleague, WhoIsDismissedLeavesTheirFixAndReadsNoMore) {
  publish(colleague, fixed_quest());
  sync(colleague, teacher);
  teacher({"group", "lead", "4b", "Mr Roth", "--off"});
  sync(ana, teacher);
  finish(ana);
  sync(ana, colleague);
  EXPECT_THAT(results(colleague).at("runs"), IsEmpty());
  EXPECT_TRUE(colleague.refuses({"quest", "codes", "church"}, "Only the author"));
  EXPECT_TRUE(colleague.refuses({"group", "invite", "4b"}, "Only the owner and the leaders"));
  sync(colleague, teacher);
  EXPECT_THAT(finished(teacher), ElementsAre("Ana", "Ben"));
  EXPECT_EQ(teacher({"quest", "list"}).at("quests").at(0).at("title"), "The New Church");
}

TEST_F(AColleague, WhoseFixTheOwnerHadNotSeenLosesItButNoPupilLosesTheirRun) {
  publish(colleague, fixed_quest());
  sync(ana, colleague);
  play(ana, to_the_nave);
  teacher({"group", "lead", "4b", "Mr Roth", "--off"});
  sync(ana, teacher);
  EXPECT_EQ(teacher({"quest", "list"}).at("quests").at(0).at("title"), "The Old Church");
  EXPECT_EQ(play(ana, to_the_end).at("finished"), true);
  sync(ana, teacher);
  EXPECT_THAT(finished(teacher), ElementsAre("Ana", "Ben"));
  teacher({"verify"});
}

TEST_F(AColleague, WhoIsDismissedReadsNoRunOfTheirOwnQuestAndThatRunGoesOn) {
  const auto mill =
      colleague.files.write("mill.yaml", R"({id: mill, title: Mill, difficulty: easy, stations: [
      {id: a, type: info, at: '50, 8', text: Hi}, {id: b, type: info, after: a, at: '50, 8', text: Bye}]})");
  colleague({"quest", "publish", mill, "--group", "4b"});
  sync(ana, colleague);
  ana({"quest", "play", "mill", "--script", ana.files.write("steps", "goto 50,8\nvisit a\n")});
  teacher({"group", "lead", "4b", "Mr Roth", "--off"});
  sync(ana, teacher);
  EXPECT_EQ(ana({"quest", "play", "mill", "--script", ana.files.write("steps", "goto 50,8\nvisit b\n")})
                .at("finished"),
            true);
  sync(ana, colleague);
  sync(ana, teacher);
  EXPECT_THAT(finished(teacher), UnorderedElementsAre("Ana", "Ben"));
  EXPECT_THAT(results(colleague).at("runs"), IsEmpty());
  EXPECT_EQ(steps_opened_on(colleague, ana), 2) << "the start and the first station";
}

TEST_F(AColleague, KeepsAPictureThatTheOwnerReplacesMeanwhile) {
  publish(colleague,
          "{id: mill, title: Mill, difficulty: easy, stations: [{id: a, type: info, at: '50, 8', text: Hi, "
          "picture: gate.gif}]}");
  teacher.files.write("gate.gif", pixel(1));
  publish(teacher);
  for (const Cli* leader : {&teacher, &colleague, &teacher}) sync(ana, *leader);
  for (const Cli* device : {&ana, &teacher}) {
    for (const Json& quest : Json((*device)({"quest", "list"}).at("quests")))
      EXPECT_EQ(quest.at("ready"), true) << quest;
  }
}

TEST_F(Reading, AFixedKeyIsNotShownToAPupilWhoAnsweredTheOldOne) {
  std::string text(church_quest);
  publish(teacher, text.replace(text.find("Barock"), 6, "Rokoko"));
  sync(ben, teacher);
  EXPECT_THAT(table(teacher, "questions"), HasSubstr("Rokoko"));
  EXPECT_THAT(table(ben, "questions"), AllOf(HasSubstr("Barock"), Not(HasSubstr("Rokoko"))));
}

TEST_F(Reading, TheAuthorOfAQuestAmongFriendsReadsItsRunsAndNoOthers) {
  invite = teacher({"group", "create", "Club", "--authors", "everyone"}).at("invite");
  for (const Cli* member : {&ana, &ben, &cem}) join(*member);
  const auto publish_maze = [&](const Cli& by, const std::string& title) {
    const std::string text = "{id: maze, difficulty: easy, title: " + title +
                             ", stations: [{id: a, type: info, at: '50, 8', text: Hi}]}";
    return by({"quest", "publish", by.files.write("maze.yaml", text), "--group", "Club"}).at("key");
  };
  const Json key = publish_maze(ana, "Maze");
  sync(ben, ana);
  ben({"quest", "play", "maze", "--script", ben.files.write("steps", "goto 50,8\nvisit a\n")});
  for (const Cli* reader : {&ana, &cem, &teacher}) sync(ben, *reader);
  EXPECT_THAT(values_of(ana({"results", "Club"}).at("runs")), ElementsAre("Ben"));
  EXPECT_THAT(values_of(teacher({"results", "Club"}).at("runs")), ElementsAre("Ben"));
  EXPECT_THAT(cem({"results", "Club"}).at("runs"), IsEmpty());

  // Or a pupil could become the author of the teacher's quest, by publishing a stub before it.
  EXPECT_NE(publish_maze(cem, "Maze"), key);
  EXPECT_NE(publish_maze(teacher, "Maze"), key);
  const Words fix = {"quest", "publish", teacher.files / "maze.yaml", "--group", "Club", "--fix", key};
  EXPECT_EQ(teacher(fix).at("key"), key);
  EXPECT_TRUE(ben.refuses(fix, "Only the author"));
}

}  // namespace
}  // namespace mythtrail::test
