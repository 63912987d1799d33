#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "base/rng.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/enemy_deck.h"
#include "game/rules/quest/graph.h"
#include "proto/game/quest.pb.h"
#include "tests/quest/quests.h"

namespace mythtrail::quest {
namespace {

using test::clock_quest;
using test::edited;
using test::fails;
using test::must;
using test::quest_from;
using testing::HasSubstr;

TEST(QuestFile, HoldsWhatWasTyped) {
  const QuestFile file = must(test::read_quest_text(clock_quest));
  const Quest& quest = file.quest;
  EXPECT_TRUE(file.warnings.empty());
  EXPECT_EQ(quest.difficulty, Difficulty::medium);
  EXPECT_EQ(quest.language, "de");
  EXPECT_EQ(quest.reward_cards, std::vector<std::string>{"cog"});
  EXPECT_EQ(quest.start().radius, 25);
  EXPECT_EQ(title_of(quest.start()), "Gate");
  EXPECT_EQ(quest.station("riddle")->at, Place(geo::Point{47.071, 15.43}));
  EXPECT_NEAR(std::get<geo::Point>(quest.station("well")->at).lon, 15.432, 1e-9);
  EXPECT_EQ(quest.station("thief")->task, Task(Fight{.enemy = "Thief", .picture = "thief"}));
  EXPECT_EQ(
      std::get<Quiz>(quest.station("riddle")->task).questions,
      (std::vector<Question>{
          {QuestionKind::one_choice, "When?", {"1460", "1560"}, {"1560"}, {}, 0, "At the gate.", "Long ago."},
          {QuestionKind::many_choices, "Metals?", {"Iron", "Oak", "Tin"}, {"Iron", "Tin"}},
          {QuestionKind::typed, "Metres high?", {}, {"28.5"}, {}, 0.5},
          {QuestionKind::blanks, "___ and ___.", {}, {}, {{"hours", "the hours"}, {"minutes"}}},
          {QuestionKind::order, "Shortest first.", {}, {"second", "minute", "hour"}}}));
}

TEST(QuestFile, ValuesStayText) {
  const Quest quest = quest_from(edited("answer: 28.5, tolerance: 0.5", "answer: [No, 007, null, 1e3]"));
  EXPECT_EQ(std::get<Quiz>(quest.station("riddle")->task).questions[2].answers,
            (Answer{"No", "007", "null", "1e3"}));
}

TEST(QuestFile, HowItWasSavedMakesNoDifference) {
  std::string windows = "\xEF\xBB\xBF";
  for (const char c : clock_quest) windows += c == '\n' ? "  \r\n\r\n" : std::string(1, c);
  for (const std::string& text :
       {windows, edited("type: quiz", "Type: QUIZ"), edited("after: gate", "after: [Gate]"),
        edited("reward_card: cog", "Reward card: COG"), edited("47.0700, 15.4300", "47,07; 15,43"),
        edited("47.0700, 15.4300", "{lat: 47.07, lon: 15.43}")}) {
    EXPECT_EQ(quest_from(text), quest_from(clock_quest)) << text;
  }
}

TEST(QuestFile, ABuiltInDeckAsTheFirstReleaseStoredItKeepsItsHero) {
  const auto hero_with = [](const std::string& last_card) {
    const Quest quest = quest_from(edited("level: easy",
                                          "deck: {seahorse: 2, snow-stoat: 2, lone-tentacle: 2, "
                                          "cloud-glider: 2, ring-juggler: 1, coral-guard: 1, "
                                          "tide-captain: 2, lake-serpent: 1, ink-kraken: 1, deep-gulper: 1, "
                                          "yeti: 1, pebble-troll: 2, snowball: 2, "
                                          "big-wave: 1, " +
                                              last_card + ": 2}"));
    return enemy_deck(std::get<Fight>(quest.station("thief")->task)).hero;
  };
  EXPECT_EQ(hero_with("bubble-bath"), "marina");
  EXPECT_EQ(hero_with("mint-tea"), "");
}

TEST(QuestFile, AnEnemysHeroAndTrickAreReadStoredAndCheckedAgain) {
  const Quest quest = quest_from(
      edited("level: easy",
             "deck: deep-sea, Hero: FLINT, trick: {name: Snack, ability: {when: Turn-Ends, heal: 2}}"));
  const auto& thief = std::get<Fight>(quest.station("thief")->task);
  EXPECT_EQ(enemy_deck(thief).hero, "flint");
  EXPECT_EQ(enemy_deck({.deck = thief.deck}).hero, cards::find_deck("deep-sea")->deck.hero);
  EXPECT_EQ(fight::rules_line(thief.trick.value().perks), "Turn ends: +2 life for you.");

  pb::Quest stored;
  encode(quest, stored);
  EXPECT_EQ(test::must(decode(stored)), quest);
  using Sent = pb::Quest::Fight;
  const std::function<void(Sent&)> spoilers[] = {
      [](Sent& sent) { sent.set_hero("nobody"); }, [](Sent& sent) { sent.mutable_trick()->set_name("\xFF"); },
      [](Sent& sent) { sent.mutable_trick()->clear_perks(); },
      [](Sent& sent) { sent.mutable_trick()->mutable_perks()->set_stars(256); },
      [](Sent& sent) { sent.mutable_trick()->mutable_perks()->mutable_abilities(0)->set_amount(99); }};
  for (const auto& spoil : spoilers) {
    pb::Quest sent = stored;
    spoil(*sent.mutable_stations()->rbegin()->mutable_fight());
    EXPECT_FALSE(decode(sent));
  }
}

TEST(QuestFile, AnEnemysDeckIsCardsOrOneOfTheGames) {
  const auto deck_of = [](std::string_view deck) {
    return std::get<Fight>(quest_from(edited("level: easy", deck)).station("thief")->task).deck;
  };
  EXPECT_EQ(deck_of("deck: {cog: 20}"), std::vector(20, *quest_from(clock_quest).card("cog")));
  EXPECT_EQ(deck_of("deck: wolf-pack"), cards::find_deck("wolf-pack")->deck.cards);
}

struct Slip {
  std::string_view from;
  std::string_view to;
  int line;
  std::string_view words;
};

TEST(QuestFile, EachSlipIsOneFaultOnItsLine) {
  const std::vector<Slip> slips = {
      {"id: clock", "id: the clock", 1, "cannot be an id"},
      {"title: The Stopped Clock", "title:", 1, "no title"},
      {"difficulty: medium", "difficulty: tricky", 3, "hard"},
      {"language: de", "check_in: []", 4, "Nobody could check in"},
      {"language: de", "ring: [riddle, wall]", 4, "Did you mean \"well\"?"},
      {"language: de", "ring: [riddle, thief]", 4, "differ in `after`"},
      {"language: de", "map: town.map", 4, "town.map"},
      {"reward_card: cog", "reward_card: dog", 6, "not among this quest's cards"},
      {"attack: 2", "attack: 30", 8, "stars"},
      {"type: info", "type: story", 11, "quiz"},
      {"type: info", "type: fight\n    enemy: Rat", 11, "Begin with a station of type info"},
      {"    at: 47.0700, 15.4300\n", "", 10, "at"},
      {"47.0700, 15.4300", "by the gate", 12, "is not a place"},
      {"(tower.png)", "(towr.png)", 13, "Put it beside the quest file"},
      {"(tower.png)", "(../tower.png)", 13, "Copy it into the quest's folder"},
      {"(tower.png)", "(https://example.org/tower.png)", 13, "without a network"},
      {"    after: gate\n", "", 14, "second start"},
      {"after: gate", "after: gaet", 16, "Did you mean \"gate\"?"},
      {"after: gate", "after: thief", 16, "cycle: \"riddle\" after \"thief\" after \"riddle\""},
      {"after: gate", "after: riddle", 16, "cycle"},
      {"radius: 30", "raduis: 30", 18, "Did you mean \"radius\"?"},
      {"radius: 30", "radius: 0", 18, "cannot work"},
      {"radius: 30", "target: 47, 15", 18, "target"},
      {"answer: 1560", "answer: 1660", 20, "not among the choices"},
      {"\"When?\"", "When?", 20, "quotes"},
      {"[Iron, Oak, Tin]", "[Iron, Tin, Tin]", 21, "offered twice"},
      {"answer: 28.5, tolerance: 0.5", "hint: Guess.", 22, "no answer"},
      {"answer: 28.5", "answer: 28.5 m", 22, "without a unit"},
      {"[[hours, the hours], minutes]", "[hours, the hours, minutes]", 23, "has 2 ___, but `blanks` has 3"},
      {"order: [", "answer: x, order: [", 24, "two kinds"},
      {"    target: 47.0700, 15.4340\n", "", 26, "target"},
      {"id: thief", "id: Well", 31, "used twice"},
      {"{any: [riddle, well]}", "[riddle, well]", 34, "{all: [...]} or {any: [...]}"},
      {"{any: [riddle, well]}", "{all: []}", 34, "is empty"},
      {"name: Thief, ", "", 36, "no enemy's name"},
      {"picture: thief", "picture: theif", 36, "no picture called"},
      {"level: easy", "deck: [cog, cog]", 36, "20"},
      {"level: easy", "hero: flnt", 36, "flint"},
      {"level: easy", "trick: Sneaky", 36, "does one thing"},
      {"level: easy", "trick: {name: Sneaky}", 36, "does one thing"},
      {"level: easy", "trick: {name: Sneaky, stars: 1, cards: 1}", 36, "does one thing"},
      {"level: easy", "trick: {name: Sneaky, ability: [{when: turn ends, heal: 1}]}", 36, "does one thing"},
      {"level: easy", "trick: {name: Sneaky, stars: 4}", 36, "1 to 3"},
      {"level: easy", "trick: {stars: 1}", 36, "a name of up to 30"},
      {"level: easy", "trick: {name: A name that goes on and on and on, stars: 1}", 36, "a name of up to 30"},
      {"level: easy", "trick: {name: Sneaky, ability: {when: arrives, heal: 1}}", 36, "no moment"},
      {"level: easy", "trick: {name: Sneaky, ability: {when: turn ends, damage: 1, target: chosen}}", 36,
       "cannot have the target"},
  };
  for (const Slip& slip : slips) {
    const Result<QuestFile> read = test::read_quest_text(edited(slip.from, slip.to));
    ASSERT_FALSE(read) << slip.to;
    const std::string& message = read.error().message;
    EXPECT_THAT(message, HasSubstr(fmt::format("q.yaml, line {}:", slip.line)));
    EXPECT_THAT(message, HasSubstr(std::string(slip.words)));
    EXPECT_EQ(message.find("q.yaml, line"), message.rfind("q.yaml, line")) << message;
  }
}

TEST(QuestFile, ACycleIsSpelledInTheOrderOfWaiting) {
  const std::string text =
      edited("after: gate", "after: riddle",
             edited("after: gate", "after: thief", edited("{any: [riddle, well]}", "well")));
  EXPECT_TRUE(fails(test::read_quest_text(text), ErrorCode::invalid,
                    R"("riddle" after "thief" after "well" after "riddle")"));
}

TEST(QuestFile, ReportsEveryFaultAtOnce) {
  std::string text = edited("radius: 30", "raduis: 30");
  text = edited("(tower.png)", "(gone.png)", text);
  text = edited("answer: 1560", "answer: 1660", text);
  text = edited("after: gate", "after: thief", text);
  text = edited("[riddle, well]", "[riddle, wel]", text);
  const std::string message = test::read_quest_text(text).error().message;
  for (const int line : {13, 16, 18, 20, 34}) EXPECT_THAT(message, HasSubstr(fmt::format("line {}:", line)));
}

TEST(QuestFile, FaultsThatShareALineAreAllReported) {
  const std::string message =
      test::read_quest_text(edited("answer: 1560, hint:", "answer: 1660, hnit:")).error().message;
  EXPECT_THAT(message, HasSubstr("hnit"));
  EXPECT_THAT(message, HasSubstr("not among the choices"));
}

TEST(QuestFile, ThatIsNoQuestSaysSo) {
  for (const char* text :
       {"", "just words", "- a\n- list", "id: q\ntitle: Q", "id: q\ntitle: Q\nstations: [a, b]"}) {
    EXPECT_TRUE(fails(test::read_quest_text(text), ErrorCode::invalid, "q.yaml")) << text;
  }
}

TEST(QuestFile, PastALimitIsRefusedWithThatLimit) {
  Quest quest = quest_from(clock_quest);
  quest.stations.back().after.parts.resize(10'000, {Condition::Kind::station, "well"});
  EXPECT_THAT(check(quest).faults.at(0).text, HasSubstr("at most 10000"));
  quest.stations.resize(max_stations + 1);
  EXPECT_THAT(check(quest).faults.at(0).text, HasSubstr("at most 1000 "));
  EXPECT_TRUE(fails(test::read_quest_text(edited("Built in", std::string(50'000, 'x'))), ErrorCode::invalid,
                    "line 13: There are 50"));
}

TEST(QuestFile, WarnsOfWhatIsHardlyMeant) {
  const std::vector<Slip> slips = {
      {"47.0720, 15.4320", "15.4320, 47.0720", 35, "swapped"},
      {"47.0700, 15.4300", "15.4300, 47.0700", 12, "swapped"},
      {"47.0700, 15.4340", "15.4340, 47.0700", 30, "swapped"},
      {"47.0700, 15.4340", "47.0700, 15.4321", 30, "without a step"},
      {"(tower.png)", "(old tower.png)", 13, "would show as text"},
      {"radius: 30", "optional: true", 34, "no mere bonus"},
  };
  for (const Slip& slip : slips) {
    const std::vector<files::Fault> warnings =
        must(test::read_quest_text(edited(slip.from, slip.to))).warnings;
    ASSERT_EQ(warnings.size(), 1U) << slip.to;
    EXPECT_EQ(warnings[0].line, slip.line);
    EXPECT_THAT(warnings[0].message, HasSubstr(std::string(slip.words)));
  }
}

TEST(QuestFile, TheStarterQuestPlaysAnywhereWithEveryStationType) {
  const Quest& starter = built_in_quests().front();
  EXPECT_TRUE(starter.anywhere);
  EXPECT_TRUE(check(starter).warnings.empty());
  std::set<std::string_view> types;
  for (const Station& station : starter.stations) types.insert(type_of(station));
  EXPECT_EQ(types, (std::set<std::string_view>{"info", "quiz", "find", "fight"}));
}

pb::Quest message_of(const Quest& quest) {
  pb::Quest message;
  encode(quest, message);
  return message;
}

TEST(StoredQuest, ComesBackTheSame) {
  for (const Quest& quest :
       {quest_from(edited("level: easy", "level: hard, deck: wolf-pack")),
        quest_from(edited("language: de", "ring: [well, riddle]\ncheck_in: code\nmap: tower.png")),
        built_in_quests().front()}) {
    EXPECT_EQ(must(decode(message_of(quest))), quest);
  }
}

TEST(StoredQuest, AQuestionKeepsOnlyThePartsOfItsKind) {
  const Quest quest = quest_from(clock_quest);
  pb::Quest message = message_of(quest);
  for (pb::Quest::Question& question : *message.mutable_stations(1)->mutable_quiz()->mutable_questions()) {
    if (question.blanks().empty()) question.add_blanks();
    if (question.choices().empty()) question.add_choices("stray");
    if (question.answers().empty()) question.add_answers("stray");
  }
  EXPECT_EQ(must(decode(message)), quest);
}

TEST(StoredQuest, IsCheckedLikeAFile) {
  const auto decode_with = [](const std::function<void(pb::Quest::Station&)>& change) {
    pb::Quest message = message_of(quest_from(clock_quest));
    change(*message.mutable_stations(1));
    return decode(message);
  };
  EXPECT_TRUE(fails(decode_with([](auto& it) { it.mutable_after()->set_station("thief"); }),
                    ErrorCode::invalid, "cycle"));
  EXPECT_TRUE(
      fails(decode_with([](auto& it) { it.mutable_at()->set_north(NAN); }), ErrorCode::invalid, "Earth"));
  EXPECT_TRUE(fails(decode_with([](auto& it) { it.set_radius(NAN); }), ErrorCode::invalid, "radius"));
  EXPECT_TRUE(
      fails(decode_with([](auto& it) { it.mutable_quiz()->Clear(); }), ErrorCode::invalid, "no questions"));
  EXPECT_TRUE(fails(decode_with([](auto& it) { it.clear_task(); }), ErrorCode::too_new, "newer"));
}

TEST(StoredQuest, WhateverSurvivesDamageCanBePlayedToAnEnding) {
  const google::protobuf::LogSilencer quiet;
  const Bytes bytes = message_of(quest_from(clock_quest)).SerializeAsString();
  int survivors = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Rng rng(seed);
    Bytes damaged = bytes;
    damaged[rng.below(damaged.size())] = static_cast<char>(rng.below(256));
    pb::Quest message;
    if (!message.ParseFromString(damaged)) continue;
    const Result<Quest> quest = decode(message);
    if (!quest) continue;
    ++survivors;
    const Graph graph(*quest);
    quest::Run run = new_run(*quest);
    for (auto open = graph.open(run); !open.empty(); open = graph.open(run)) {
      record(*quest, run, {.kind = Step::Kind::released, .station = open.front()->id});
    }
    ASSERT_NE(graph.ending(run), nullptr) << seed;
  }
  EXPECT_GT(survivors, 100);
}

}  // namespace
}  // namespace mythtrail::quest
