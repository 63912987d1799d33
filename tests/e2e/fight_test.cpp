// `cards --all`, `card price` and `fight`, which need no player.
#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

TEST(CardPrice, ListsEachCardWithItsStars) {
  const Cli cli;
  const Json priced = cli({"card", "price", cli.files.write("cards.yaml", R"(
cards:
  - {id: zap, name: Zap, damage: 2}
  - {id: glass-giant, name: Glass Giant, attack: 9, life: 1, taunt: true}
)")});
  EXPECT_EQ(priced, Json::parse(R"({"cards": [
      {"id": "zap", "stars": 4, "name": "Zap", "allowed_in_duels": true},
      {"id": "glass-giant", "stars": 7, "name": "Glass Giant", "allowed_in_duels": false}]})"));
}

TEST(CardPrice, NamesTheLineOfAnImpossibleCard) {
  const Cli cli;
  const Finished run = cli.run(
      {"card", "price", cli.files.write("c.yaml", "cards:\n- {id: a, name: A, attack: 20, life: 20}")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, ::testing::HasSubstr("c.yaml, line 2: This monster would cost 20 stars"));
}

TEST(FightCommand, GivesTheSameScoreForTheSameSeed) {
  const Cli cli;
  const auto score = [&](const char* seed) {
    return cli(
        {"fight", "--a", "medium", "--b", "greedy", "--games", "40", "--seed", seed, "--rules", "duel"});
  };
  const Json first = score("1");
  EXPECT_EQ(first["a_wins"].get<int>() + first["b_wins"].get<int>() + first["draws"].get<int>(), 40);
  EXPECT_EQ(score("1"), first);
  EXPECT_NE(score("2"), first);
}

TEST(FightCommand, LetsAPersonPlay) {
  const Words words = {"--json", "fight", "--a", "human", "--b", "easy"};
  const Finished run = Cli().run(words, "end\ngive up\n");
  EXPECT_THAT(run.err, ::testing::HasSubstr("The computer wins!"));
  EXPECT_EQ(Json::parse(run.out),
            Json::parse(R"({"a_wins": 0, "b_wins": 1, "draws": 0, "first_seat_wins": 0})"));
  EXPECT_EQ(Cli().run(words, "end\n").status, 1);
}

TEST(AllCards, HaveTheirStandardFiguresUnlessOtherRulesAreNamed) {
  const Cli cli;
  const Json all = cli({"cards", "--all"}).at("cards");
  EXPECT_GE(all.size(), 130U);
  for (const Json& card : all) {
    for (const char* key : {"id", "stars", "tribe", "rarity", "rules"})
      EXPECT_TRUE(card.contains(key)) << card;
    EXPECT_EQ(card.at("type"), card.contains("life") ? "monster" : "spell");
  }
  EXPECT_EQ(cli({"cards", "--all", "--rules", "standard"}).at("cards"), all);
  EXPECT_NE(cli({"cards", "--all", "--rules", "classic"}).at("cards"), all);
  const Json sea = cli({"cards", "--all", "--tribe", "SEA"}).at("cards");
  EXPECT_EQ(sea.size(), std::ranges::count(all, "sea", [](const Json& card) { return card.at("tribe"); }));
  EXPECT_FALSE(std::filesystem::exists(cli.home()));
}

class DeckFiles : public ::testing::Test {
 protected:
  DeckFiles() {
    const Json all = cli({"cards", "--all"}).at("cards");
    for (int copy = 0; copy < 20; ++copy) list += all.at(copy / 2).at("id").get<std::string>() + "\n";
  }

  Words fight_with(std::string_view text, const char* rules = "standard") const {
    return {"fight",
            "--a",
            "greedy",
            "--b",
            "random",
            "--games",
            "30",
            "--rules",
            rules,
            "--deck-b",
            cli.files.write("my deck.txt", text)};
  }

  Cli cli;
  std::string list;  // Two each of ten cards.
};

TEST_F(DeckFiles, AreReadAsPeopleSaveThem) {
  std::string saved = "\uFEFF# Mine\r\n\r\n  ";
  for (const char letter : list)
    saved += letter == '\n' ? " \r\n\r\n\t" : std::string(1, static_cast<char>(std::toupper(letter)));
  const Json plain = cli(fight_with(list));
  EXPECT_EQ(plain["a_wins"].get<int>() + plain["b_wins"].get<int>() + plain["draws"].get<int>(), 30);
  EXPECT_EQ(cli(fight_with(saved)), plain);
}

TEST_F(DeckFiles, ThatALadderWouldNotAllowAreRefused) {
  const std::string first = list.substr(0, list.find('\n') + 1);
  EXPECT_TRUE(cli.refuses(fight_with(list + first), "at most 2 copies"));
  EXPECT_TRUE(cli.refuses(fight_with(list + first, "duel"), "cannot be played"));
  EXPECT_EQ(cli.run(fight_with(list + first, "classic")).status, 0);
  EXPECT_TRUE(cli.refuses(fight_with(list.substr(first.size())), "this one has 19"));
  EXPECT_TRUE(cli.refuses(fight_with(""), "this one has 0"));
  EXPECT_TRUE(
      cli.refuses(fight_with("\r\n" + list + "no-such-thing"), "my deck.txt, line 22: There is no card"));
  EXPECT_TRUE(cli.refuses(fight_with("hero: bob\n" + list), "line 1: There is no hero"));
  EXPECT_TRUE(cli.refuses(fight_with(std::string_view("\xFF\xFEx\0", 4)), "UTF-8"));
}

TEST_F(DeckFiles, NameTheHeroWhosePowerAPersonUses) {
  const Json hero = cli({"heroes"}).at("heroes").back();
  const std::string file = cli.files.write("deck", list + "Hero: " + hero.at("id").get<std::string>());
  std::string first_moves;
  for (int move = 0; move < 2000; ++move) first_moves += "1\n";
  const Finished run =
      cli.run({"fight", "--a", "human", "--b", "easy", "--rules", "standard", "--deck-a", file}, first_moves);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, ::testing::HasSubstr("Power, once a turn: " + hero.at("power").get<std::string>()));
}

TEST(FightCommand, TakesAnUnknownPlayerForWrongUsage) {
  const Finished run = Cli().run({"fight", "--a", "clever", "--b", "easy"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("no computer player called \"clever\""));
}

}  // namespace
}  // namespace mythtrail::test
