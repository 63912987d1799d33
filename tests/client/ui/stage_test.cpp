#include "client/ui/stage.h"

#include <gmock/gmock.h>

#include "client/ui/dialog.h"
#include "tests/client/ui/sketch.h"

namespace mythtrail::ui {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST_F(StageTest, ATapCountsOnlyIfItEndsOnAnEnabledButton) {
  show("home", [this](Frame& frame) {
    add_button(frame, {0, 0, 100, 50}, "on");
    add_button(frame, {0, 100, 100, 50}, "off", Tone::navy, false);
  });
  tap({50, 120});
  send({Press{{50, 20}}, Move{{400, 20}}, Release{{400, 20}}});
  EXPECT_THAT(tapped, IsEmpty());
  tap({50, 20});
  EXPECT_THAT(tapped, ElementsAre("on"));
}

TEST_F(StageTest, EscapeGoesOneScreenBackAndNeverPastTheFirst) {
  for (const char* id : {"first", "second", "third"}) show(id, [](Frame&) {});
  send({Key::escape});
  EXPECT_TRUE(has("second"));
  send({Key::escape, Key::escape, Key::escape});
  EXPECT_TRUE(has("first"));
}

TEST_F(StageTest, ADialogKeepsInputFromTheScreenBelow) {
  show("home", [this](Frame& frame) { add_button(frame, {0, 0, 100, 50}, "below", Tone::gold); });
  ask(stage, {"Sure?", "It is for good.", "Delete", Tone::red}, [this] { tapped.emplace_back("yes"); });
  tap({50, 20});
  send({Key::enter});
  EXPECT_TRUE(has("dialog"));
  EXPECT_THAT(tapped, IsEmpty());
}

TEST_F(StageTest, APromptKeepsWhatWasTypedAndShowsWhyItWasRefused) {
  show("home", [](Frame&) {});
  prompt(stage, {"Code", "Type it.", "Go"}, "", [](const std::string& entry) -> Result<> {
    if (entry == "AB") return {};
    return fail(ErrorCode::invalid, "Too short.");
  });
  send({Typed{"A"}, Key::enter});
  EXPECT_THAT(stage.scene().words, Contains("Too short."));
  send({Typed{"B"}, Key::enter});
  EXPECT_TRUE(has("home"));
}

TEST_F(StageTest, EnterTakesTheGoldenButtonUnlessAnotherHasTheFocus) {
  show("home", [this](Frame& frame) {
    add_button(frame, {0, 0, 100, 50}, "other");
    add_button(frame, {0, 100, 100, 50}, "next", Tone::gold);
  });
  send({Key::enter, Key::tab, Key::enter});
  tell(stage, "Note", "Something happened.");
  send({Key::enter, Key::enter, Key::down, Key::space});
  EXPECT_THAT(tapped, ElementsAre("next", "other", "other", "next"));
}

TEST_F(StageTest, AListScrollsFromItsButtonsWithoutTappingThem) {
  show_list();
  send({Press{{100, 180}}, Move{{100, 30}}, Release{{100, 30}}});
  EXPECT_EQ(scroll.offset, 150);
  tap({100, 30});
  tap({100, 250});
  EXPECT_THAT(tapped, ElementsAre("row-3"));
}

TEST_F(StageTest, TheFocusScrollsIntoView) {
  show_list();
  send({Key::back_tab});
  const Target* last = stage.scene().find("row-19");
  EXPECT_EQ(last->visible(), last->area);
}

TEST_F(StageTest, AListAskedForItsEndShowsItInTheVeryFirstFrame) {
  scroll.offset = Scroll::end;
  show_list();
  stage.advance(0);
  EXPECT_FALSE(stage.scene().find("row-19")->visible().empty());
}

TEST_F(StageTest, AFieldEditsWholeLettersAndStopsAtItsLimit) {
  show("home", [this](Frame& frame) { field.draw(frame, {0, 0, 300, 56}, {.id = "field"}); });
  send({Typed{"Zoe\u0308!"}, Key::left, Key::backspace});
  EXPECT_EQ(field.text(), "Zo!");
  send({Key::end, Typed{"\nääääää"}});
  EXPECT_EQ(field.text(), "Zo! ääää");
}

TEST_F(StageTest, ThePageKeysReachASecondListThatHoldsOnlyText) {
  Scroll second;
  show("home", [&](Frame& frame) {
    scrolling(frame, {0, 0, 300, 200}, "short", scroll, [](paint::Rect& column) { column.cut_top(50); });
    scrolling(frame, {400, 0, 300, 200}, "long", second, [](paint::Rect& column) { column.cut_top(900); });
  });
  send({Key::page_down});
  EXPECT_EQ(second.offset, 160);
}

TEST_F(StageTest, AToastHidesNoTextAndNoButton) {
  show("home", [this](Frame& frame) {
    frame.text(std::string(50, 'W'), {0, 20, 1280, 60}, {.size = 26});
    add_button(frame, {0, 100, 1280, 80}, "wide");
  });
  stage.toast("All is well.");
  stage.advance(1);
  ASSERT_EQ(stage.scene().written.back().text, "All is well.");
  EXPECT_THAT(stage.scene().written.back().area.y, ::testing::AllOf(::testing::Gt(180), ::testing::Lt(230)));
}

TEST_F(StageTest, NothingIsDrawnAgainUnlessSomethingChanges) {
  show("home", [](Frame& frame) { frame.progress(0, 1); });
  EXPECT_TRUE(stage.advance(0));
  EXPECT_TRUE(stage.advance(0.5));
  EXPECT_TRUE(stage.advance(1));
  stage.handle(Move{{10, 10}});
  EXPECT_FALSE(stage.advance(2));
}

TEST_F(StageTest, ATaskThatRunsOutOfMemoryShowsAnErrorAndOthersGoOn) {
  show("home", [](Frame&) {});
  const Task starved = stage.start([](const std::stop_token&) -> Reply { throw std::bad_alloc(); });
  const Task fed =
      stage.start([this](const std::stop_token&) -> Reply { return [this] { tapped.emplace_back("fed"); }; });
  while (stage.jobs().expects_reply()) stage.advance(0);
  EXPECT_TRUE(has("dialog"));
  EXPECT_FALSE(starved.running());
  EXPECT_THAT(tapped, ElementsAre("fed"));
}

}  // namespace
}  // namespace mythtrail::ui
