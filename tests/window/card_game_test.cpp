// The card game in the real window.
#include <fmt/format.h>

#include <csignal>

#include "game/device/cards/decks.h"
#include "game/device/cards/fights.h"
#include "game/device/cards/statistics.h"
#include "game/posix/disk/home.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/progress/rewards.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

// The player's key decides the booster. The script wins against any enemy, since it tries again after a loss.
TEST(CardGame, FromTheTutorialToBeatingAWandererWithOnesOwnDeck) {
  const Scratch home;
  ASSERT_TRUE(Display().plays(home.path(), R"(
    type Mia
    tap begin
    tap written-down
    drag hand-1 board
    until fight-won tap pointer
    tap fight-done

    tap camp
    tap to-market
    tap buy
    tap open-booster
    tap packet
    tap find-1
    tap find-2
    tap find-3
    tap done
    tap back

    tap to-decks
    tap new-deck
    tap rename-deck
    type , wild
    tap yes
    tap search
    type your sandwich
    tap add-1
    expect 1 of 20 cards
    tap fill-up
    tap use-deck
    tap back
    tap back

    tap show-enemy
    tap enemy-1
    expect Beat it to win
    tap yes
    until fight-won tap pointer hint
    tap fight-done
    wait map
  )"));

  device::Device player = must(posix::Home(home.path()).open());
  const device::Statistics figures = must(device::statistics(player));
  EXPECT_GE(figures.money,
            progress::tutorial_money - progress::booster_price + progress::wanderer_money(ai::Level::easy()));
  EXPECT_EQ(figures.cards, cards::starter_deck().cards.size() + progress::cards_in_a_booster);
  EXPECT_EQ(figures.fights_won, 1);
  const cards::Deck fought_with = must(device::Decks(player).chosen()).deck;
  EXPECT_EQ(fought_with.name, "Deck 2, wild");
  EXPECT_EQ(fought_with.cards.at(0).id, "honey-bear");
}

TEST(CardGame, TheDeckEditorCountsTheCardsOfEachPrice) {
  std::array<int, 7> counts{};
  for (const cards::Card& card : cards::starter_deck().cards)
    ++counts.at(std::min(cards::stars(card, cards::Rules::standard), 7) - 1);
  const Scratch home;
  EXPECT_TRUE(Display().plays(home.path(), new_player + fmt::format(R"(
    tap camp
    tap to-decks
    tap edit-1
    expect Cards by stars, from 1 up: {}
    tap back
    tap new-deck
    expect Cards by stars, from 1 up: 0, 0, 0, 0, 0, 0, 0
  )",
                                                                    fmt::join(counts, ", "))));
}

TEST(CardGame, AKilledFightComesBackPixelForPixelAndGoesOn) {
  const Scratch home;
  const Scratch shots;
  Display display;
  const std::string upright = "600x960";
  const auto game = display.start(home.path(),
                                  new_player + fmt::format(R"(
    tap camp
    tap to-practice
    tap start-fight
    until monster-1 tap pointer hint
    tap end-turn
    expect Your turn
    shot {}
    say in the middle
  )",
                                                           (shots / "before.png").string()),
                                  upright);
  game->await("in the middle");
  ASSERT_EQ(game->stop(SIGKILL).status, 128 + SIGKILL);

  device::Device player = must(posix::Home(home.path()).open());
  const auto turn = [&] {
    return must(device::Fights(player).resume(device::Occasion::practice())).value().fight.state().turn;
  };
  const int killed_in = turn();
  ASSERT_TRUE(display.plays(home.path(),
                            fmt::format(R"(
    wait fight
    shot {}
    tap end-turn
    expect Your turn
  )",
                                        (shots / "after.png").string()),
                            upright));
  EXPECT_TRUE(contents_of(shots / "before.png") == contents_of(shots / "after.png"));
  EXPECT_EQ(turn(), killed_in + 2);
}

}  // namespace
}  // namespace mythtrail::test
