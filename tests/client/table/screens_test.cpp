// The screens of the card game on a tablet.
#include "client/screens/play/cards/screens.h"

#include <gmock/gmock.h>

#include "client/screens/play/duel/screens.h"
#include "client/screens/play/fight/screens.h"
#include "game/device/cards/collection.h"
#include "tests/client/table/stage_test.h"
#include "tests/support/pictures/picture_files.h"

namespace mythtrail::screens {
namespace {

using ::testing::Contains;

class OnStage : public StageTest, public ::testing::WithParamInterface<paint::Size> {
 protected:
  OnStage() {
    // Fewer pixels give the same layout, and are painted sooner.
    stage.resize(static_cast<int>(GetParam().w * 0.75), static_cast<int>(GetParam().h * 0.75));
    stage.push(collection_screen(app));
  }

  const fight::Fight& open_fight(const test::StackedMatch::Ids& own, int turn) {
    auto match = std::make_unique<test::StackedMatch>(own, test::StackedMatch::Ids{"yeti"});
    match->pass_until(turn);
    return show_fight(std::move(match));
  }

  void expect_targets_fit_a_finger() {
    const paint::Rect screen{0, 0, GetParam().w, GetParam().h};
    for (const ui::Target& target : scene().targets) {
      if (!target.on_tap || target.clip != screen) continue;
      const paint::Rect visible = target.area.overlap(screen);
      EXPECT_GE(std::min(visible.w, visible.h), 44) << target.id;
    }
  }
};
INSTANTIATE_TEST_SUITE_P(WideAndUpright, OnStage,
                         ::testing::Values(paint::Size{1280, 720}, paint::Size{800, 1280}));

TEST_P(OnStage, CardsAndMonstersCanBeDragged) {
  const fight::Fight& fight = open_fight({"wild-pony", "dragon-sneeze"}, 8);
  drag("hand-2", "end-turn");
  drag("hand-1", "board");
  drag("monster-1", "rival-hero");
  drag("hand-1", "rival-hero");
  EXPECT_EQ(fight.state().sides[fight::Seat::b].hero().life, 30 - 3 - 2);
}

TEST_P(OnStage, ASpellThatWouldBackfireIsAskedAbout) {
  const fight::State& state = open_fight({"spark", "mint-tea"}, 8).state();
  tap("hand-1");
  tap("hero");
  EXPECT_THAT(scene().words, Contains("Spark would harm your own side."));
  tap("no");
  drag("hand-2", "rival-hero");
  EXPECT_THAT(scene().words, Contains("Mint Tea would help your rival."));
  tap("no");
  EXPECT_EQ(state.stars, 8);
  drag("hand-1", "hero");
  tap("yes");
  EXPECT_EQ(state.sides[fight::Seat::a].hero().life, 29);
}

TEST_P(OnStage, TheKeyboardMakesAMove) {
  const fight::Fight& fight = open_fight({"wild-pony"}, 4);
  for (const char* id : {"hand-1", "board", "monster-1", "rival-hero"}) {
    stage.focus(id);
    stage.handle(ui::Key::enter);
  }
  EXPECT_EQ(fight.state().sides[fight::Seat::b].hero().life, 30 - 3);
}

TEST_P(OnStage, EachCardOfAFullHandCanBeReachedAndEnlarged) {
  const fight::Fight& fight = open_fight({"piglet", "yeti", "spark", "seahorse", "rainbow", "picnic",
                                          "snowball", "volcano", "crocodile", "toadstool"},
                                         14);
  const std::vector<cards::Card>& hand = fight.setup().decks[fight::Seat::a].cards;
  expect_targets_fit_a_finger();
  for (int index = 0; index < fight::max_hand; ++index) {
    const paint::Point edge = area_of(fmt::format("hand-{}", index + 1)).at(0, 0.5) + paint::Point{44, 0};
    tap_at(edge);
    index % 2 == 0 ? tap_at(edge) : tap("look");
    ASSERT_TRUE(shows("large-card"));
    EXPECT_THAT(scene().words, Contains(hand[index].story));
    tap("ok");
  }
}

TEST_P(OnStage, GivingUpAsksFirstAndOffersAnotherTry) {
  stage.push(practice_screen(app));
  expect_targets_fit_a_finger();
  tap("start-fight");
  tap("give-up");
  tap("no");
  tap("back");
  EXPECT_FALSE(resume_fight(app));
  tap("resume");
  tap("give-up");
  tap("yes");
  ASSERT_TRUE(shows("fight-lost"));
  tap("fight-again");
  EXPECT_TRUE(shows("fight") && !shows("fight-lost"));
  EXPECT_EQ(test::must(device::Collection(app.device).count(device::Deed::fight_started)), 2);
}

TEST_P(OnStage, TheAnimatedTutorialIsHeardIsWonAndComesToRest) {
  bool finished = false;
  stage.set_hurried(false);
  stage.push(tutorial_screen(app, [&] { finished = true; }));
  for (int step = 0; step < 2000 && !shows("fight-won"); ++step) {
    if (shows("pointer")) tap("pointer");
    now += 0.25;
  }
  EXPECT_THAT(stage.take_sounds(),
              ::testing::IsSupersetOf({"summon", "swing", "hit", "vanish", "sacrifice", "spell", "fanfare"}));
  now += 5;
  EXPECT_FALSE(scene().redraw_at);
  tap("fight-done");
  EXPECT_TRUE(finished);
}

TEST_P(OnStage, TwoQuestsMayNameTheirPicturesAlikeAndABrokenOneIsReplaced) {
  ui::PictureCache pictures;
  const auto middle_pixel = [&](const std::string& quest, const Bytes& file) {
    const CardView view(app, {quest, [&](const std::string&) { return file; }});
    ui::Scene drawn;
    ui::Frame frame({.metrics = {.size = GetParam()}}, pictures, drawn);
    view.hero(frame, "enemy.png", {0, 0, 100, 100});
    const paint::Image& image = *drawn.sprites.at(0).image;
    return image.pixels()[image.width() * (image.height() + 1) / 2];
  };
  for (const std::uint32_t color : {0xFFFF0000, 0xFF0000FF}) {
    const paint::Image plain(8, 8);
    std::ranges::fill(plain.pixels(), color);
    test::save_picture(plain, folder / "enemy.png");
    EXPECT_EQ(middle_pixel(std::to_string(color), test::contents_of(folder / "enemy.png")), color);
  }
  EXPECT_EQ(middle_pixel("broken", "no picture") >> 24, 0xFF);
}

TEST_P(OnStage, AFilterShowsItsResultsFromTheTop) {
  const paint::Rect first = area_of("card-1");
  stage.handle(ui::Key::page_down);
  EXPECT_NE(area_of("card-1"), first);
  tap("only-monsters");
  EXPECT_EQ(area_of("card-1"), first);
}

TEST_P(OnStage, ADuelThatACheatEndedSaysWhatWasDone) {
  const cards::Deck deck = test::must(device::Decks(app.device).chosen()).deck;
  auto duel = std::make_shared<device::LiveDuel>(device::LiveDuel{.profile = {"Ben", "wolf"}});
  duel->fight = test::must(fight::Fight::start({.decks = {{deck, deck}}}, &duel->history));
  duel->history.push_back(test::must(duel->fight->play(fight::Move::give_up(fight::Seat::b))).back());
  duel->outcome = {app.device.player(), device::DuelEnding::cheated,
                   "Ben cheated, so you win. They swapped a card."};
  stage.push(duel_screen(app, duel));
  EXPECT_TRUE(shows("fight-won"));
  EXPECT_THAT(scene().words, Contains(duel->outcome->words));
  expect_targets_fit_a_finger();
}

TEST_P(OnStage, TheLastCompleteDeckCannotBeDeleted) {
  for (const char* id : {"to-decks", "edit-1", "delete-deck", "yes"}) {
    expect_targets_fit_a_finger();
    tap(id);
  }
  EXPECT_THAT(scene().words, Contains(::testing::HasSubstr("last complete deck")));
  tap("ok");
  EXPECT_TRUE(shows("deck-editor"));
}

}  // namespace
}  // namespace mythtrail::screens
