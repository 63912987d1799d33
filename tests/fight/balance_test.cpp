// A quick sample of the balance under the standard rules, with `medium` on both sides. The bounds leave room
// for the chance of a few hundred fights. `mythtrail-bench meta` is the full measure.
#include <sstream>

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

cards::Deck deck_of(const char* name, const char* hero, const char* ids) {
  cards::Deck deck{.name = name, .hero = hero};
  std::istringstream words(ids);
  for (std::string id; words >> id;) deck.cards.push_back(*cards::find_card(id));
  return deck;
}

// The best of each theme that `mythtrail-bench meta` has found, the very best first.
std::vector<cards::Deck> best_decks() {
  return {
      deck_of("spells-steady", "vesper",
              "brave-farmer brave-farmer dragon-sneeze dwarf-explorer fireworks full-moon herb-brewer "
              "lightning lightning lion-heart lion-heart mint-tea mint-tea ring-juggler sky-gryphon "
              "sky-gryphon treasure-map treasure-map wild-pony yeti"),
      deck_of("mixed-steady", "rowan",
              "apprentice big-wave cloud-glider dashing-fencer dashing-fencer fire-ant fire-ant "
              "golden-warden lizard-scout shy-ghost shy-ghost silver-mage silver-mage snow-stoat sock-thief"
              " unicorn-wish war-drum wild-pony wild-pony wolf-rider"),
      deck_of("stone-slow", "marina",
              "big-wave big-wave blue-scarab blue-scarab dwarf-explorer dwarf-explorer elf-ranger "
              "elf-ranger golden-warden golden-warden herb-brewer herb-brewer lava-troll mud-pie "
              "rock-scorpion shadow-wolf shadow-wolf stone-skin white-knight yeti"),
      deck_of("wild-steady", "rowan",
              "angry-bees apprentice big-wave blue-scarab cloud-glider dashing-fencer fireworks "
              "lizard-scout picnic shy-ghost silver-mage silver-mage silver-wolf silver-wolf snow-stoat "
              "sock-thief war-drum war-drum wild-pony wild-pony"),
      deck_of("fire-quick", "vesper",
              "blue-scarab cloud-glider crisp-apple dashing-fencer drake-cook dwarf-explorer fire-ant "
              "fire-ant fireworks fireworks red-bat red-bat sock-thief sock-thief sun-scorpion swift-falcon"
              " torch-goblin torch-goblin treasure-map war-drum"),
      deck_of("sea-quick", "vesper",
              "apprentice bubble-bath cloud-glider cloud-glider dashing-fencer dashing-fencer fire-ant "
              "fireworks pearl-diver pearl-diver reef-naga sabre-naga sabre-naga shy-ghost sock-thief "
              "sock-thief war-drum war-drum wave-singer wave-singer"),
      deck_of("night-slow", "rowan",
              "blue-jinn blue-jinn dragon-sneeze full-moon full-moon grumpy-boar ink-kraken lizard-seer "
              "lizard-seer lullaby mud-giant shadow-wolf shy-ghost snail-slime snail-slime stinging-nettle "
              "storm-drake storm-drake yeti yeti"),
  };
}

TEST(Balance, NoThemesBestDeckRulesTheOthersOrIsHopeless) {
  constexpr int games = 50;
  const std::vector<cards::Deck> decks = best_decks();
  std::vector<int> wins(decks.size());
  for (std::size_t a = 0; a < decks.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const int won = wins_of(decks[a], decks[b], standard_rules, games);
      wins[a] += won;
      wins[b] += games - won;
    }
  }
  const auto played = static_cast<double>(games * (decks.size() - 1));
  for (std::size_t deck = 0; deck < decks.size(); ++deck)
    EXPECT_NEAR(100 * wins[deck] / played, 50, 16) << decks[deck].name;
}

TEST(Balance, TheStarterDeckHasAChanceAgainstTheBest) {
  EXPECT_GT(wins_of(cards::starter_deck(), best_decks().front(), standard_rules, 300), 80);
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
