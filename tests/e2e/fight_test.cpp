// `card price` and `fight`, which need no player.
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

TEST(FightCommand, TakesAnUnknownPlayerForWrongUsage) {
  const Finished run = Cli().run({"fight", "--a", "clever", "--b", "easy"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("no computer player called \"clever\""));
}

}  // namespace
}  // namespace mythtrail::test
