#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

TEST_P(OnPhone, TheTutorialIsWonByFollowingTheFinger) {
  const Scratch home;
  EXPECT_TRUE(plays(home.path(), R"(
    type Mia
    tap begin
    tap written-down
    wait fight
    fits
    drag hand-1 board
    until monster-3 tap pointer
    fits
    until fight-won tap pointer
    fits
  )"));
}

TEST_P(OnPhone, APracticeFightIsLookedAtLeftAndGivenUp) {
  const Scratch home;
  EXPECT_TRUE(plays(home.path(), new_player + R"(
    tap camp
    tap to-practice
    tap hard
    tap classic
    fits
    tap classic
    tap easy
    tap start-fight
    until look tap pointer hint
    fits
    tap look
    wait large-card
    fits
    tap ok
    tap log
    wait fight-log
    fits
    tap ok
    tap to-glossary
    wait glossary
    fits
    tap back
    tap back
    wait resume
    fits
    tap resume
    tap give-up
    wait yes
    fits
    tap yes
    wait fight-lost
    fits
  )"));
}

TEST_P(OnPhone, CardsAreFilteredAndPutIntoADeck) {
  const Scratch home;
  const auto tab = [](std::string_view id) { return size() == "844x390" ? "" : fmt::format("tap {}\n", id); };
  EXPECT_TRUE(plays(home.path(), new_player + R"(
    tap camp
    tap to-collection
    wait collection
    fits
    tap by-stars
    wait stars-10
    fits
    tap stars-2
    tap by-tribe
    wait only-night
    fits
    tap only-wild
    tap to-decks
    tap new-deck
    tap add-1
    fits
    tap fill-up
  )" + tab("tab-deck") + R"(
    wait remove-1
    fits
    tap choose-hero
    wait heroes
    fits
    tap hero-marina
    fits
    tap use-deck
    wait decks
    fits
  )"));
}

TEST_P(OnPhone, ABoosterIsBoughtAndOpened) {
  const Scratch home;
  EXPECT_TRUE(plays(home.path(), R"(
    type Mia
    tap begin
    tap written-down
    until fight-won tap pointer
    tap fight-done
    tap camp
    tap to-market
    wait market
    fits
    tap buy
    fits
    tap open-booster
    wait packet
    fits
    tap packet
    tap find-1
    tap find-2
    tap find-3
    wait done
    fits
    until in-deck tap to-deck-1 to-deck-2 to-deck-3
    fits
    tap done
    tap back
    tap to-decks
    tap edit-1
    tap by-tribe
    tap only-new
    wait add-2
    absent add-4
    fits
  )"));
}

}  // namespace
}  // namespace mythtrail::test
