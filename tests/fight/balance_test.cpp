// A quick sample of the balance under the standard rules, with `medium` on both sides. The bounds leave room
// for the chance of a few hundred fights. `mythtrail-bench meta` is the full measure.
#include "game/rules/ai/match.h"
#include "game/rules/draft/drafter.h"
#include "tests/fight/table.h"

namespace mythtrail::ai {
namespace {

using fight::Seat;

constexpr cards::Rules standard_rules = cards::Rules::standard;

cards::Deck two_each_of(std::initializer_list<const char*> ids) {
  cards::Deck deck;
  for (const char* id : ids) deck.cards.insert(deck.cards.end(), 2, *cards::find_card(id));
  return deck;
}

int wins_of(const cards::Deck& a, const cards::Deck& b, cards::Rules rules, int games) {
  return test::must(play({{a, b}, rules, games, 1}, {Level::medium(), Level::medium()})).wins[Seat::a];
}

TEST(Balance, TheDeckThatRulesTheClassicGameIsAnOrdinaryOne) {
  const cards::Deck plain =
      two_each_of({"lizard-scout", "worker-ant", "elf-archer", "wild-pony", "drake-cook", "wolf-rider",
                   "silver-wolf", "crocodile", "thunder-stallion", "cinder-knight"});
  EXPECT_GT(wins_of(plain, cards::starter_deck(), cards::Rules::duel, 50), 42);
  EXPECT_LT(wins_of(plain, cards::starter_deck(), standard_rules, 300), 210);
}

TEST(Balance, EveryEnemyDeckIsAMatchForTheStarterDeck) {
  for (const cards::BuiltInDeck& enemy : cards::enemy_decks())
    EXPECT_NEAR(wins_of(cards::starter_deck(), enemy.deck, standard_rules, 200), 100, 44) << enemy.id;
}

TEST(Balance, DraftedDecksGiveBothSeatsAFairFightOfSixToNineTurns) {
  constexpr int games = 800;
  Rng rng(1);
  Score score;
  std::vector<int> turns;
  for (int game = 0; game < games; ++game) {
    const drafting::Offers offers = drafting::offers(rng);
    fight::Faces faces;
    for (fight::DeckFaces& side : faces.both)
      side = fight::faces_of(drafting::computer_deck(offers, rng), standard_rules);
    const fight::State end =
        play_bare({standard_rules}, faces, {{20, 20}}, {Level::medium(), Level::medium()}, rng.next());
    score.add(end);
    turns.push_back(end.turn);
  }
  std::ranges::sort(turns);
  EXPECT_NEAR(100.0 * score.first_seat_wins / games, 50, 7);
  EXPECT_NEAR(turns[games / 2], 15, 3);
}

}  // namespace
}  // namespace mythtrail::ai
