// The fullest table that the rules allow, on phones.
#include "client/ui/proofreading.h"
#include "game/device/groups/profiles.h"
#include "game/rules/cards/price.h"
#include "tests/client/table/stage_test.h"

namespace mythtrail::screens {
namespace {

class FullTable : public StageTest, public ::testing::WithParamInterface<ui::Viewport> {
 protected:
  FullTable() {
    stage.resize(GetParam());
    stage.proofread();
  }

  // The rival has five monsters. The player has `monsters` and ten cards, of which the first is the Spark if
  // the side is full, and otherwise a Wild Pony.
  const fight::State& open_table(int monsters) {
    auto match = std::make_unique<test::StackedMatch>(
        test::StackedMatch::Ids{"silver-wolf", "shy-ghost", "mud-pie", "sun-scorpion", "wild-pony", "spark",
                                "yeti", "seahorse", "rainbow", "picnic", "snowball", "volcano",
                                "ember-dragon", "toadstool", "grandfather-oak", "mint-tea"},
        test::StackedMatch::Ids{"crocodile", "piglet", "worker-ant", "red-bat", "fire-ant", "yeti", "spark",
                                "seahorse", "rainbow", "picnic", "snowball", "volcano", "toadstool",
                                "mint-tea", "honey-bear"});
    for (std::uint8_t card = 0; card < fight::max_monsters; ++card) {
      match->pass_until(9 + 2 * card);
      test::must(match->play(fight::Move::summon(fight::CardId{card})));
      match->pass_until(10 + 2 * card);
      if (card < monsters) test::must(match->play(fight::Move::summon(fight::CardId{card})));
    }
    match->pass_until(26);
    const fight::State& state = show_fight(std::move(match)).state();
    EXPECT_EQ(state.sides[fight::Seat::a].hand_size, fight::max_hand);
    EXPECT_FALSE(state.sides[fight::Seat::b].has_room());
    return state;
  }

  std::vector<std::string> misfits() { return ui::misfits_in(scene()); }

  // Whether every tap within a square of 44 points around its middle lands on it.
  bool is_exposed(const std::string& id) {
    const paint::Rect finger = paint::Rect::around(area_of(id).centre(), ui::least_target_side).inset(0.1);
    for (int step = 0; step < 25; ++step) {
      const std::div_t place = std::div(step, 5);
      const ui::Target* hit = scene().tapped_at(finger.at(place.rem / 4.0, place.quot / 4.0));
      if (hit == nullptr || hit->id != id) return false;
    }
    return true;
  }

  void expect_all_in_reach() {
    EXPECT_THAT(misfits(), ::testing::IsEmpty());
    for (int card = 1; card <= fight::max_hand; ++card)
      EXPECT_TRUE(is_exposed(fmt::format("hand-{}", card))) << card;
    for (int slot = 1; slot <= fight::max_monsters; ++slot) {
      EXPECT_TRUE(is_exposed(fmt::format("monster-{}", slot))) << slot;
      EXPECT_TRUE(is_exposed(fmt::format("rival-monster-{}", slot))) << slot;
    }
    for (const char* id : {"hero", "rival-hero", "sacrifice", "hint", "end-turn", "back", "give-up"})
      EXPECT_TRUE(is_exposed(id)) << id;
  }
};
INSTANTIATE_TEST_SUITE_P(Phones, FullTable,
                         ::testing::Values(ui::Viewport{360, 640}, ui::Viewport{390, 844},
                                           ui::Viewport{844, 390}, ui::Viewport{640, 360},
                                           ui::Viewport{390, 844, 1, {47, 0, 34, 0}},
                                           ui::Viewport{844, 390, 1, {0, 47, 21, 47}}),
                         [](const auto& phone) {
                           return fmt::format("{}x{}{}", phone.param.width, phone.param.height,
                                              phone.param.notches.bottom > 0 ? "_notched" : "");
                         });

TEST_P(FullTable, EverythingFitsAndIsInReachWhateverIsChosen) {
  ASSERT_FALSE(open_table(fight::max_monsters).sides[fight::Seat::a].has_room());
  expect_all_in_reach();
  for (int card = 1; card <= fight::max_hand; ++card) {
    tap(fmt::format("hand-{}", card));
    EXPECT_TRUE(is_exposed("look"));
    expect_all_in_reach();
  }
  stage.handle(ui::Key::escape);
  tap("monster-2");
  EXPECT_TRUE(is_exposed("special"));
  expect_all_in_reach();
}

TEST_P(FullTable, ALongNicknameShowsWhole) {
  const bool cramped = GetParam().width == 640;
  const std::string name =
      cramped ? "Anna Maria of the Green Wood" : "Alexandra the Brave of the Northern Wood";
  test::must(device::Profiles(app.device).change({name, "stoat"}));
  open_table(fight::max_monsters);
  EXPECT_THAT(scene().words, ::testing::Contains(name));
  expect_all_in_reach();
}

TEST_P(FullTable, ACardShowsItsNumbersAndOpensLarge) {
  open_table(fight::max_monsters);
  const paint::Rect oak = area_of("hand-10");
  std::vector<std::string> on_it;
  for (const ui::ShownText& text : scene().written) {
    if (oak.contains(text.area.centre())) on_it.push_back(text.text);
  }
  const cards::Card& card = *cards::find_card("grandfather-oak");
  EXPECT_THAT(on_it, ::testing::IsSupersetOf<std::string>(
                         {std::to_string(cards::stars(card, cards::Rules::classic)), "4", "8"}));

  tap("hand-10");
  tap("look");
  EXPECT_THAT(scene().words, ::testing::Contains(card.story));
  EXPECT_THAT(misfits(), ::testing::IsEmpty());
}

TEST_P(FullTable, TapsCastAndAttack) {
  const fight::State& state = open_table(fight::max_monsters);
  for (const char* id : {"hand-1", "rival-hero", "monster-1", "rival-monster-5"}) tap(id);
  EXPECT_EQ(state.sides[fight::Seat::b].hero().life, fight::hero_life - 1);
  EXPECT_FALSE(state.sides[fight::Seat::b].monsters.contains(4));
}

TEST_P(FullTable, DragsCastAndAttack) {
  const fight::State& state = open_table(fight::max_monsters);
  drag("hand-1", "rival-hero");
  drag("monster-1", "rival-monster-5");
  EXPECT_EQ(state.sides[fight::Seat::b].hero().life, fight::hero_life - 1);
  EXPECT_FALSE(state.sides[fight::Seat::b].monsters.contains(4));
}

TEST_P(FullTable, TapsPlayTheFifthMonster) {
  const fight::State& state = open_table(4);
  tap("hand-1");
  tap("board");
  EXPECT_FALSE(state.sides[fight::Seat::a].has_room());
}

TEST_P(FullTable, ADragPlaysTheFifthMonster) {
  const fight::State& state = open_table(4);
  drag("hand-1", "board");
  EXPECT_FALSE(state.sides[fight::Seat::a].has_room());
}

}  // namespace
}  // namespace mythtrail::screens
