// Quests through the real command line.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

// Due north, with a station every 111 m. The ram's deck cannot hurt anybody.
constexpr std::string_view meadow_quest = R"(id: meadow
title: The Lost Bell
difficulty: medium
reward_card: lamb
cards:
  - {id: lamb, name: Lamb, attack: 0, life: 1}
stations:
  - {id: stile, type: info, at: "50.000, 8", text: "The bell is made of **tin**. ![A bell](pictures/bell.png)."}
  - id: shepherd
    type: quiz
    after: stile
    at: 50.001, 8
    questions:
      - {ask: "What is it made of?", choices: [Gold, Tin], answer: Tin, hint: Think of the stile.}
      - {ask: ___ and ___., blanks: [ding, dong]}
  - {id: tracks, type: find, after: shepherd, at: "50.002, 8", target: "50.003, 8"}
  - {id: ram, type: fight, after: tracks, at: "50.004, 8", enemy: {name: Ram, deck: {lamb: 20}}}
  - {id: barn, type: info, after: ram, at: "50.005, 8", text: It rings again.}
)";

constexpr std::string_view meadow_to_the_quiz = R"(# Up the hill.
walk the walk.gpx stile
visit stile
walk the walk.gpx shepherd
answer shepherd 1 Gold
answer shepherd 1 Tin
)";
constexpr std::string_view meadow_to_the_ram = R"(answer shepherd 2 ding | dong
walk the walk.gpx tracks
visit tracks
walk the walk.gpx tracks
visit tracks
walk the walk.gpx ram
)";
constexpr std::string_view meadow_to_the_barn = R"(fight ram greedy
walk the walk.gpx barn
visit barn
)";

// A point every 5 m, swaying from side to side.
std::string meadow_track() {
  std::string points;
  for (int i = -20; i < 120; ++i) {
    points += fmt::format("<trkpt lat='{:.6f}' lon='{:.6f}'/>\n", 50 + i * 0.000045, 8 + i % 3 * 0.00005);
  }
  return "<gpx version='1.1'><trk><trkseg>\n" + points + "</trkseg></trk></gpx>";
}

class QuestCommands : public testing::Test {
 protected:
  void SetUp() override {
    files.write("pictures/bell.png",
                *from_hex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b"));
    files.write("the walk.gpx", meadow_track());
    invite = teacher({"group", "create", "Class"}).at("invite");
    ASSERT_EQ(teacher({"quest", "publish", quest_file, "--group", "Class"}).at("id"), "meadow");
  }

  template <typename... Parts>
  Words playing(const Parts&... parts) const {
    const std::string script = (std::string() += ... += parts);
    return {"quest", "play", "meadow", "--seed", "1", "--script", files.write("walk.steps", script)};
  }

  // Only another's quest pays.
  void enrol(const Cli& pupil) const {
    teacher({"bundle", "export", files / "class.bundle"});
    pupil({"group", "join", invite, "--bundle", files / "class.bundle"});
  }

  Scratch files;
  std::string quest_file = files.write("meadow.yaml", meadow_quest);
  Cli teacher{"Teacher"};
  std::string invite;
};

TEST_F(QuestCommands, TwoPupilsPlayOfflineAndTheirRunsReachTheTeacherThroughOneOfThem) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  {
    const Serving serving(teacher);
    for (const Cli* pupil : {&ana, &ben}) (*pupil)({"group", "join", invite, "--peer", serving.address});
  }
  for (const Cli* pupil : {&ana, &ben}) {
    EXPECT_EQ((*pupil)({"quest", "list"}).at("quests").at(0).at("ready"), true);
    EXPECT_EQ((*pupil)(playing(meadow_to_the_quiz, meadow_to_the_ram, meadow_to_the_barn)), Json::parse(R"({
        "open": [], "done": ["stile", "shepherd", "tracks", "ram", "barn"], "finished": true,
        "reward": {"money": 190, "boosters": 1, "card": "lamb"}})"));
  }
  EXPECT_TRUE(teacher({"results", "Class"}).at("runs").empty());

  ana({"sync", Serving(ben).address});
  ben({"sync", Serving(teacher).address});
  const Json results = teacher({"results", "Class"});
  Words rows;
  for (const Json& row : results.at("runs")) {
    rows.push_back(Json({row.at("name"), row.at("quest"), row.at("stations_done"), row.at("finished"),
                         row.at("wrong_answers"), row.at("by_computer")})
                       .dump());
  }
  EXPECT_THAT(rows,
              UnorderedElementsAre(R"(["Ana","meadow",5,true,1,true])", R"(["Ben","meadow",5,true,1,true])"));
  for (const Cli* each : std::initializer_list<const Cli*>{&ana, &ben, &teacher}) {
    EXPECT_EQ(each->group().at("digest"), teacher.group().at("digest"));
    EXPECT_EQ((*each)({"verify"}).at("ok"), true);
  }
}

TEST_F(QuestCommands, ResultsTakeTheKeyOfAQuestWhoseIdHasCapitals) {
  const std::string file =
      files.write("tower.yaml", "{id: Tower, title: High, stations: [{id: a, type: info, at: [50, 8]}]}");
  const std::string key = teacher({"quest", "publish", file, "--group", "Class"}).at("key");
  teacher({"quest", "play", key, "--script", files.write("tower.steps", "goto 50,8\nvisit a")});
  EXPECT_EQ(teacher({"results", "Class", "--quest", key}).at("runs").at(0).at("quest"), "Tower");
}

TEST_F(QuestCommands, AKilledRunGoesOnAtTheSameQuestionAndPlace) {
  Process first(teacher.command({"quest", "play", "meadow"}));
  first.type("goto 50,8\nvisit stile\ngoto 50.001,8\nanswer shepherd 1 Gold\nanswer shepherd 1 tin\n");
  first.await("Right!");
  ASSERT_EQ(first.stop(SIGKILL).status, 128 + SIGKILL);

  const Finished second =
      teacher.run({"quest", "play", "meadow"}, "visit shepherd\nanswer shepherd 2 ding|dong\n");
  EXPECT_THAT(second.out, HasSubstr("you are here"));
  EXPECT_THAT(second.out, Not(HasSubstr("What is it made of?")));
  EXPECT_THAT(second.out, HasSubstr("Done: shepherd"));
  EXPECT_EQ(teacher({"results", "Class"}).at("runs").at(0).at("wrong_answers"), 1);
  teacher({"verify"});
}

TEST_F(QuestCommands, AKilledFightGoesOnAtTheSameMove) {
  const Cli ana("Ana");
  enrol(ana);
  ana(playing(meadow_to_the_quiz, meadow_to_the_ram));
  const auto last_table = [](const Finished& finished) {
    const std::size_t from = finished.err.rfind("\nRam: ");
    return finished.err.substr(from, finished.err.find("Type a number", from) - from);
  };
  Process first(ana.command({"quest", "play", "meadow", "--seed", "1"}));
  first.type("fight ram\nend\nend\nend\ngive\n");
  first.await("\"give\" is none");
  const Finished killed = first.stop(SIGKILL);

  const Finished second = ana.run({"quest", "play", "meadow"}, "fight ram\ngive up\nskip ram\n");
  EXPECT_EQ(last_table(second), last_table(killed));
  EXPECT_EQ(ana(playing(meadow_to_the_barn)).at("reward"),
            Json::parse(R"({"money": 120, "boosters": 1, "card": null})"));
}

TEST_F(QuestCommands, ARefusedStepEndsTheScriptAndWhatWentBeforeStays) {
  const Cli ana("Ana");
  enrol(ana);
  Words words = playing(meadow_to_the_quiz, "visit barn\n", meadow_to_the_ram);
  words.insert(words.begin(), "--json");
  const Finished refused = ana.run(words);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("walk.steps, line 7: The station \"barn\" is not open"));
  EXPECT_EQ(Json::parse(refused.out).at("open"), Json::array({"shepherd"}));
  EXPECT_EQ(Json::parse(refused.out).at("reward"), nullptr);

  // From the top again, it passes over what is done, and pays once.
  const Words whole = playing(meadow_to_the_quiz, meadow_to_the_ram, meadow_to_the_barn);
  EXPECT_EQ(ana(whole).at("reward").at("money"), 190);
  const Json money = ana({"status"}).at("money");
  EXPECT_EQ(ana(whole).at("finished"), true);
  EXPECT_EQ(ana({"quest", "play", "meadow", "--again"}).at("open"), Json::array({"stile"}));
  EXPECT_EQ(ana(whole).at("reward").at("money"), 0);
  EXPECT_EQ(ana({"status"}).at("money"), money);
}

TEST_F(QuestCommands, ADesignedCardReachesThePupilWhoWinsItWhole) {
  teacher({"quest", "publish", "--group", "Class", files.write("gift.yaml", R"(
id: gift
title: Gift
anywhere: true
reward_card: crab
cards: [{id: crab, name: Crab, tribe: sea, attack: 1, life: 2, thorns: yes, abilities: [{when: falls, draw: 1}]}]
stations: [{id: door, type: info, at: "0, 0", text: Hello}]
)")});
  const Cli ana("Ana");
  enrol(ana);
  ana({"quest", "play", "gift", "--script", files.write("gift.steps", "goto 50,8\nvisit door\n")});
  const Json won = ana({"cards", "--new", "--rules", "standard"}).at("cards").at(0);
  EXPECT_EQ(won.at("tribe"), "sea");
  EXPECT_THAT(won.at("rules"), testing::AllOf(HasSubstr("Thorns"), HasSubstr("Falls")));
}

TEST_F(QuestCommands, AQuestPaysItsAuthorNothing) {
  EXPECT_EQ(teacher(playing(meadow_to_the_quiz, meadow_to_the_ram,
                            "skip ram\nwalk the walk.gpx barn\nvisit barn\n"))
                .at("reward"),
            Json::parse(R"({"money": 0, "boosters": 0, "card": null})"));
}

TEST_F(QuestCommands, StepsAreReadAsPeopleTypeThemOrTheSlipIsNamed) {
  const std::string code = teacher({"quest", "codes", "meadow"}).at("codes").at(1).at("code");
  EXPECT_EQ(
      teacher(playing("\xEF\xBB\xBF  # Hello\r\n\r\nWALK\t\".\\the walk.gpx\"  Stile \rVisit STILE\r\ncode ",
                      code, "\nanswer Shepherd 1   TIN\nanswer shepherd 2 Ding|Dong"))
          .at("open"),
      Json::array({"tracks"}));
  const Json before = teacher({"status"});
  files.write("cut.gpx", meadow_track().substr(0, 200));
  for (const auto& [step, reason] :
       std::vector<std::pair<std::string, std::string>>{{"vist tracks", "Did you mean \"visit\"?"},
                                                        {"answer shepherd 1", "answer STATION N TEXT"},
                                                        {"answer shepherd one Tin", "no question's number"},
                                                        {"goto the barn", "is not a place"},
                                                        {"fight tracks", "no fight"},
                                                        {"fight stile", "is done"},
                                                        {"fight tracks clever", "clever"},
                                                        {"walk gone.gpx tracks", "gone.gpx"},
                                                        {"walk cut.gpx tracks", "cut.gpx: Line"},
                                                        {"visit caf\xE9", "UTF-8"}}) {
    const Finished refused = teacher.run(playing(step));
    EXPECT_EQ(refused.status, 1) << step;
    EXPECT_THAT(refused.err, HasSubstr(reason));
  }
  EXPECT_EQ(teacher({"status"}), before);
}

TEST_F(QuestCommands, CheckMeasuresAQuestWithoutAPlayer) {
  EXPECT_EQ(Cli()({"quest", "check", quest_file}),
            Json::parse(R"({"id": "meadow", "stations": 5, "endings": 1, "metres": 556, "warnings": []})"));
}

TEST_F(QuestCommands, ABrokenQuestIsRefusedByLineAndNothingIsStored) {
  const auto refuses_with = [&](std::string_view from, std::string_view to, std::string_view reason) {
    std::string text(meadow_quest);
    const std::string file = files.write("broken.yaml", text.replace(text.find(from), from.size(), to));
    return teacher.refuses({"quest", "publish", file, "--group", "Class"}, reason);
  };
  EXPECT_TRUE(
      refuses_with("after: stile", "after: style", "broken.yaml, line 11: There is no station \"style\""));
  EXPECT_TRUE(refuses_with("choices: [Gold, Tin]", "choices: [Gold, Tin", "broken.yaml, line 14:"));
  EXPECT_TRUE(refuses_with("bell.png", "gong.png", "broken.yaml, line 8: The picture"));
  EXPECT_TRUE(refuses_with("It rings", std::string(3 << 20, 'x'), "larger than the limit"));

  std::filesystem::create_symlink(teacher.files.write("diary.txt", "Dear diary"),
                                  files / "pictures/link.png");
  EXPECT_TRUE(refuses_with("bell.png", "link.png", "leads out of the quest's folder"));
}

}  // namespace
}  // namespace mythtrail::test
