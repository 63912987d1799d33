// The quests that come with the game, walked with a receiver to each of their endings.
#include "tests/runs/walker.h"

namespace mythtrail::test {
namespace {

// What a child who has read the stations would answer, by station.
const std::map<std::string, Ids> starter_answers = {
    {"tree", {"A troll with three toes", "Cheese"}},
    {"sulk", {"Pickles", "It only mirrors the sun"}},
    {"line-up", {"Pinch the scorpion | Madame Tiptoe the spider"}},
    {"trial", {"Madame Tiptoe the spider", "RED"}},
    {"swarm", {"smoke"}},
    {"dwarf", {"Slide a lid on the pan", "oxygen"}},
    {"gryphon", {"4", "In the dwarf's house"}},
    {"door", {"Salt"}},
    {"home", {"Heat"}},
    {"hearth", {"Fresh air | Dry wood | A hot spark", "West"}},
};

// Where each riddle leads from its station.
const std::map<std::string, geo::Offset> starter_riddles = {
    {"ghost", {.east = 50}}, {"scout", {.east = -70}}, {"wolf", {.north = -85}}};

class StarterQuests : public testing::Test {
 protected:
  // Returns the metres walked.
  double play(const std::string& id, const Ids& route) {
    mia.ref = must(mia.quests().find(id)).ref;
    must(mia.quests().start(mia.ref, {.again = true, .origin = at}));
    walked = 0;
    for (const std::string& station : route) complete(station);
    EXPECT_TRUE(mia.state().finished);
    EXPECT_EQ(mia.state().run.wrong_answers(), 0);
    return walked;
  }

  void walk_to(geo::Point place) {
    walked += geo::metres_between(std::exchange(at, place), place);
    for (int fix = 0; fix < 2; ++fix) must(mia.quests().move({place, geo::Source::gps, 5}));
  }

  void complete(const std::string& id) {
    const device::RunState before = mia.state();
    ASSERT_NE(before.find(id), nullptr) << id;
    const quest::Station& station = *before.find(id)->station;
    walk_to(*before.find(id)->at);
    const device::RunState opened = must(mia.quests().visit(mia.ref, id));
    if (const auto* quiz = std::get_if<quest::Quiz>(&station.task)) {
      for (std::size_t index = 0; index < quiz->questions.size(); ++index) {
        must(mia.quests().answer(
            mia.ref, id, index,
            quest::parse_answer(quiz->questions[index], starter_answers.at(id).at(index))));
      }
    } else if (quest::target_of(station) != nullptr) {
      EXPECT_FALSE(opened.find(id)->at_target) << id;
      walk_to(geo::moved(at, starter_riddles.at(id)));
      must(mia.quests().visit(mia.ref, id));
    } else if (std::holds_alternative<quest::Fight>(station.task)) {
      device::SavedFight saved = must(mia.quests().start_fight(mia.ref, id, 1));
      const auto& boss = std::get<quest::Fight>(station.task);
      EXPECT_EQ(saved.fight.setup().decks[device::enemy_seat].cards, boss.deck);
      EXPECT_EQ(saved.fight.setup().decks[device::enemy_seat].hero, boss.hero);
      EXPECT_EQ(saved.fight.setup().opening.perks[device::enemy_seat], boss.trick.value().perks);
      EXPECT_EQ(must(device::Fights(mia.device).resume(saved.occasion)).value().enemy.perks,
                boss.trick->perks);
      EXPECT_EQ(mia.quests().trick_in(saved.occasion), boss.trick);
      must(device::Fights(mia.device).play(saved, fight::Move::give_up(device::enemy_seat)));
      must(mia.quests().finish_fight(saved.occasion));
    }
    EXPECT_TRUE(mia.state().run.at(id).done) << id;
  }

  Walker mia{"Mia"};
  geo::Point at{-36.86, 174.77};
  double walked = 0;
};

TEST_F(StarterQuests, AreListedFromEasyToHard) {
  Ids ids;
  for (const device::QuestListing& listing : must(mia.quests().list())) ids.push_back(listing.ref.id);
  EXPECT_EQ(ids, (Ids{"moon-thief", "honey-robbery", "dragon-egg"}));
}

TEST(StoryBosses, EachHasADeckAndATrickOfItsOwn) {
  std::vector<quest::Fight> seen;
  for (const quest::Quest& story : quest::built_in_quests()) {
    for (const quest::Station& station : story.stations) {
      const auto* boss = std::get_if<quest::Fight>(&station.task);
      if (boss == nullptr) continue;
      ASSERT_TRUE(boss->trick && !boss->deck.empty()) << boss->enemy;
      for (const quest::Fight& other : seen) {
        EXPECT_NE(boss->deck, other.deck);
        EXPECT_NE(boss->trick->perks, other.trick->perks);
      }
      seen.push_back(*boss);
    }
  }
  EXPECT_EQ(seen.size(), quest::built_in_quests().size());
}

TEST_F(StarterQuests, TheMoonGoesBackUp) {
  play("moon-thief", {"bat", "tree", "ghost", "troll", "sulk", "sky"});
  EXPECT_EQ(mia.state().reward->money, 100);
}

TEST_F(StarterQuests, TheHoneyThiefIsFoundWithTheCluesInEitherOrder) {
  play("honey-robbery", {"bear", "line-up", "keeper", "scout", "trial", "chase", "swarm"});
  EXPECT_EQ(mia.state().reward->money, 200);
  play("honey-robbery", {"bear", "line-up", "scout", "keeper", "trial", "chase", "swarm"});
}

TEST_F(StarterQuests, TheDragonEggHasTwoEndingsEachAKilometreAndAHalfAway) {
  EXPECT_NEAR(play("dragon-egg", {"nest", "dwarf", "gryphon", "wolf", "door", "bridge", "home"}), 1500, 50);
  EXPECT_EQ(mia.state().reward->money, 300);
  EXPECT_NEAR(play("dragon-egg", {"nest", "dwarf", "gryphon", "wolf", "door", "hearth", "hatching"}), 1500,
              50);
}

TEST_F(StarterQuests, OneThatWasLeftBehindCanBeBroughtAlong) {
  mia.ref = must(mia.quests().find("moon-thief")).ref;
  must(mia.quests().start(mia.ref, {.origin = at}));
  complete("bat");
  complete("tree");
  const double next_leg = mia.state().find("ghost")->metres.value_or(0);
  walk_to({60, 10});
  const device::RunState brought = must(mia.quests().bring_here(mia.ref));
  EXPECT_EQ(ids_of(brought.done), (Ids{"bat", "tree"}));
  EXPECT_NEAR(brought.find("ghost")->metres.value_or(0), next_leg, 0.1);
}

}  // namespace
}  // namespace mythtrail::test
