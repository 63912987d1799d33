// The map, and the stations that it leads to.
#include "tests/e2e/support/cli.h"
#include "tests/support/pictures/picture_files.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

constexpr std::string_view museum_quest = R"(
id: museum
title: A night in the Museum of Natural History
description: Come and see **everything**.
anywhere: true
reward_card: lion
cards: [{id: lion, name: Stone Lion, picture: wolf, attack: 3, life: 4, sleep: 1}]
stations:
  - id: door
    title: The great door beside the stone lions
    type: info
    at: 0, 0
    text: |
      # Welcome
      ![The lions](photo.png)

      - Walk slowly, and look at the ceiling too.
      - Read [the rules](https://example.org/museum/rules/for/young/visitors).

      > Nothing here bites.
  - id: hall
    type: quiz
    after: door
    at: 0, 1
    picture: photo.png
    text: Look around.
    questions:
      - ask: Which of these did the people of the valley dig out of the ground?
        choices: [Iron, Oak, Tin, "Wool, which they then spun and wove into warm cloaks"]
        answer: [Iron, Tin]
        hint: They are metals.
      - {ask: Sort them., order: [Egg, Chick]}
      - {ask: ___ and ___, blanks: [[salt], [pepper]]}
  - id: exit
    type: survey
    after: hall
    at: 0, 2
    questions:
      - {ask: Was it fun}
      - {ask: A wish, reply: text}
)";

constexpr std::uint32_t photo_color = 0xFFFF00FF;

// Returns the group's invite code.
std::string publish_museum(const Cli& author) {
  save_picture(paint::Image(4, 3, std::vector(12, photo_color)), author.files / "photo.png");
  std::string invite = author({"group", "create", "Class"}).at("invite");
  author({"quest", "publish", "--group", "Class", author.files.write("museum.yaml", museum_quest)});
  return invite;
}

TEST_P(OnPhone, TheMapLeadsFromAnOfferToAStation) {
  const Cli mia("Mia");
  EXPECT_TRUE(plays(mia.home(), R"(
    wait quest-moon-thief
    fits
    tap quest-moon-thief
    fits
    tap start-quest
    fits
    tap open
    fits
    tap onward
    tap show-done
    fits
    tap enlarge
    fits
    tap walk
    fits
    tap back
    tap quests
    fits
  )"));
}

TEST_P(OnPhone, ANotchAndTheKeyboardLeaveRoomForAnAnswer) {
  const Cli mia("Mia");
  const std::string notches = size() == "844x390" ? "0 47 21 47" : "47 0 34 0";
  EXPECT_TRUE(plays(mia.home(), fmt::format(R"(
    insets {0}
    tap quest-moon-thief
    tap start-quest
    tap open
    tap onward
    tap walk
    fits
    tap open
    tap onward
    fits
    tap choice-1
    fits
    tap choice-2
    fits
    tap onward
    insets {0} 200
    type milk
    tap check
    tap check
    fits
    key control-a
    type cheese
    tap check
    insets {0}
    tap onward
    wait station-ghost
  )",
                                            notches)));
}

TEST_P(OnPhone, ARiddleAFightAndTheReward) {
  const Cli mia("Mia");
  mia({"group", "create", "Class"});
  mia({"quest", "publish", "--group", "Class", mia.files.write("cave.yaml", R"(
id: cave
title: The cave
anywhere: true
stations:
  - {id: gate, type: info, at: "0, 0", text: Hello.}
  - {id: lamp, type: find, after: gate, at: "0, 0", target: "40, 0", text: Walk towards the morning sun., then: A lamp!}
  - {id: troll, type: fight, after: lamp, at: "40, 40", text: Go away!, enemy: {name: Grumble, level: easy}}
)")});
  EXPECT_TRUE(plays(mia.home(), R"(
    tap quests
    tap quest-cave
    tap start-quest
    tap open
    tap onward
    tap open
    tap onward
    tap eye
    fits
    tap enlarge
    fits
    tap back
    key right
    key right
    key right
    key right
    tap open
    fits
    tap onward
    tap walk
    tap open
    fits
    tap skip-fight
    fits
    tap yes
    tap onward
    wait reward
    fits
  )"));
}

TEST_P(OnPhone, APinchEnlargesAnAuthorsPicture) {
  const Cli mia("Mia");
  publish_museum(mia);
  ASSERT_TRUE(
      plays(mia.home(), fmt::format(R"(
    tap quests
    tap quest-museum
    tap start-quest
    tap open
    tap picture-1
    shot {}
    pinch outside 4
    shot {}
    fits
  )",
                                    (mia.files / "whole.png").string(), (mia.files / "close.png").string())));
  const auto shown = [&](std::string_view shot) {
    return std::ranges::count(load_picture(mia.files / shot).pixels(), photo_color);
  };
  EXPECT_GT(shown("close.png"), shown("whole.png") * 3 / 2);
}

TEST_P(OnPhone, AnAuthorsPicturesAndEveryKindOfQuestion) {
  const Cli teacher("Teacher");
  const std::string invite = publish_museum(teacher);
  teacher({"bundle", "export", teacher.files / "class.bundle"});
  const Cli mia("Mia");
  mia({"group", "join", invite, "--bundle", teacher.files / "class.bundle"});
  EXPECT_TRUE(plays(mia.home(), R"(
    tap quests
    fits
    tap quest-museum
    tap start-quest
    fits
    tap open
    fits
    tap picture-1
    fits
    tap ok
    tap onward
    tap open
    fits
    tap onward
    fits
    tap choice-1
    tap check
    fits
    tap choice-3
    tap check
    tap onward
    tap choice-2
    tap choice-1
    fits
    tap check
    tap onward
    type salt
    key enter
    type pepper
    fits
    tap check
    tap onward
    tap open
    tap onward
    tap choice-4
    fits
    tap check
    fits
    tap check
    tap onward
    wait reward-card
    fits
    tap to-deck
    absent to-deck
    fits
  )"));
}

// The bar of the scale says how far the map is zoomed, and the compass says what a tap on it has done.
TEST_P(OnPhone, APinchZoomsAndTurnsTheMapAndACancelledDragWalksNowhere) {
  const Cli mia("Mia");
  const bool german = language() == "de";
  EXPECT_TRUE(plays(mia.home(), fmt::format(R"(
    tap quest-moon-thief
    tap start-quest
    tap open
    tap onward
    expect 46 m
    drag-cancel me station-tree
    expect 46 m
    pinch me 20
    expect 10 m
    pinch ground 0.25 90
    expect 40 m
    fits
    tap compass
    expect {}
    tap zoom-out
    expect 50 m
    expect 46 m
  )",
                                            german ? "Norden ist oben" : "North is up")));
}

}  // namespace
}  // namespace mythtrail::test
