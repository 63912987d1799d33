// Making cards in the real window.
#include <fmt/core.h>

#include "game/device/cards/card_shelf.h"
#include "game/posix/disk/home.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "tests/support/results.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {
namespace {

using cards::Effect;
using cards::Target;
using cards::Trigger;

const std::string to_shelf = "tap camp\ntap to-workshop\ntap to-card-shelf\n";

std::vector<cards::Card> shelf_of(const Scratch& home) {
  device::Device player = must(posix::Home(home.path()).open());
  return must(device::CardShelf(player).all());
}

TEST(CardEditor, MakesMonstersAndSpellsFromEveryPartOfTheGrammar) {
  const cards::Design troll{true,
                            3,
                            2,
                            cards::Tribe::stone,
                            cards::Keywords::of({cards::Keyword::taunt, cards::Keyword::thorns}),
                            {{Trigger::kin_joins, Effect::shield, 0, Target::newcomer}}};
  const Scratch home;
  Display display;
  ASSERT_TRUE(display.plays(home.path(), new_player + to_shelf +
                                             fmt::format(R"(
    tap new-card
    type <b>Bog</b> Troll
    tap attack-more
    tap taunt
    tap thorns
    tap give-shield
    tap when
    wait option-falls
    absent option-kin-joins
    tap back
    tap tribe
    tap option-stone
    tap when
    fits
    tap option-kin-joins
    tap whom
    wait option-kin
    absent option-chosen
    tap option-newcomer
    expect Costs {} of 10 stars
    fits
    tap spell
    tap monster
    tap card-picture
    tap picture-dark-wolf
    tap back

    tap new-card
    tap spell
    tap poison
    tap strength-more
    tap effect-2
    tap sleep
    tap sleep
    tap draw
    fits
    tap back
    tap new-card
    type Mistake
    tap back
  )",
                                                         must(cards::price(troll)))));
  ASSERT_TRUE(display.plays(home.path(), to_shelf + R"(
    expect <b>Bog</b> Troll
    tap card-1
    expect Mistake
    until card-fault tap attack-more
    expect no card costs more than 10
    fits
    tap delete-card
    tap yes
    wait card-shelf
  )",
                            "600x960"));

  const std::vector<cards::Card> made = shelf_of(home);
  ASSERT_EQ(made.size(), 2);
  const auto second_amount = static_cast<std::uint8_t>(cards::row_of(Effect::poison).amounts.at(1));
  EXPECT_TRUE(made[0].design.value().abilities ==
              (cards::Abilities{{Trigger::cast, Effect::poison, second_amount, Target::chosen},
                                {Trigger::cast, Effect::draw, 1, Target::own_hero}}));
  EXPECT_EQ(made[1].name, "<b>Bog</b> Troll");
  EXPECT_EQ(made[1].picture, "dark-wolf");
  EXPECT_TRUE(made[1].design == troll);
}

TEST(CardEditor, AClassicCardKeepsItsSpecialUntilItsDesignIsChanged) {
  const Scratch home;
  Display display;
  ASSERT_TRUE(display.plays(home.path(), new_player));
  cards::Card witch{"witch", "Witch", "wolf", "", cards::Monster{2, 3, false, cards::Special::sleep, 2}};
  {
    device::Device player = must(posix::Home(home.path()).open());
    must(device::CardShelf(player).put(witch));
  }
  ASSERT_TRUE(display.plays(home.path(), to_shelf + R"(
    tap card-1
    expect Under the classic rules: 6 stars, attack 2, life 3. Sleep, 2 uses.
    tap card-story
    type Yawns.
    tap life-more
    absent 2 uses
    tap spell
    tap monster
    tap life-less
    expect 2 uses
  )"));
  witch.story = "Yawns.";
  EXPECT_TRUE(shelf_of(home) == std::vector{witch});
}

}  // namespace
}  // namespace mythtrail::test
