// Pinches, cancelled touches and flicks.
#include "tests/client/ui/sketch.h"

namespace mythtrail::ui {
namespace {

class TouchTest : public StageTest {
 protected:
  void show_card_on_map() {
    show("map", [this](Frame& frame) {
      frame.target({.id = "ground", .area = frame.bounds(), .on_pinch = [this](const Pinch& pinch) {
                      pinches.push_back(pinch);
                    }});
      frame.target({.id = "card",
                    .area = {0, 0, 200, 200},
                    .on_tap = [this] { tapped.emplace_back("tap"); },
                    .on_drop = [this](const Drag&) { tapped.emplace_back("drop"); },
                    .on_cancel = [this] { tapped.emplace_back("cancel"); }});
    });
  }
  // Up by 80 points in 0.08 seconds, and off after `rest`.
  void flick(Seconds rest = 0) {
    send({Press{{100, 150}}});
    for (int step = 1; step <= 4; ++step) {
      stage.advance(step * 0.02);
      stage.handle(Move{{100, 150.0 - 20 * step}});
    }
    stage.advance(0.08 + rest);
    stage.handle(Release{{100, 70}});
  }

  std::vector<Pinch> pinches;
};

TEST_F(TouchTest, TwoFingersPinchAndNeitherTaps) {
  show_card_on_map();
  send({Press{{100, 100}, 4}, Press{{150, 100}, 7}, Move{{100, 200}, 7}, Release{{100, 100}, 4},
        Move{{100, 150}, 7}, Release{{100, 150}, 7}});
  ASSERT_EQ(pinches.size(), 1U);
  EXPECT_DOUBLE_EQ(pinches[0].scale, 2);
  EXPECT_DOUBLE_EQ(pinches[0].turn, 90);
  EXPECT_EQ(pinches[0].centre, (paint::Point{100, 150}));
  EXPECT_EQ(pinches[0].step, (paint::Point{-25, 50}));
  EXPECT_THAT(tapped, ::testing::IsEmpty());
  tap({100, 100});
  EXPECT_THAT(tapped, ::testing::ElementsAre("tap"));
}

TEST_F(TouchTest, ASecondFingerOrTheSystemCancelsADrag) {
  show_card_on_map();
  send({Press{{10, 10}}, Move{{90, 90}}, Press{{300, 300}, 1}, Release{{300, 300}, 1}, Release{{90, 90}}});
  send({Press{{10, 10}}, Move{{90, 90}}, Cancel{}, Release{{90, 90}}});
  send({Press{{10, 10}}, Cancel{}, Release{{10, 10}}});
  EXPECT_THAT(tapped, ::testing::ElementsAre("cancel", "cancel"));
}

TEST_F(TouchTest, AFlickedListGlidesOnAndThenAsksForNoFrame) {
  show_list();
  flick();
  for (int frame = 1; frame < 100; ++frame) stage.advance(0.08 + frame * 0.02);
  EXPECT_NEAR(scroll.offset, 80 + 340, 10);
  EXPECT_FALSE(stage.scene().redraw_at);
}

TEST_F(TouchTest, APressStopsAGlidingListAndTapsNothing) {
  show_list();
  flick();
  stage.advance(0.2);
  const double caught = scroll.offset;
  stage.handle(Press{{100, 60}});
  stage.handle(Release{{100, 60}});
  stage.advance(1);
  EXPECT_GT(caught, 80);
  EXPECT_EQ(scroll.offset, caught);
  EXPECT_THAT(tapped, ::testing::IsEmpty());
}

TEST_F(TouchTest, AListDoesNotGlideAfterTheFingerHasRested) {
  show_list();
  flick(0.5);
  stage.advance(2);
  EXPECT_EQ(scroll.offset, 80);
}

TEST_F(TouchTest, AListDoesNotGlideWhileCalm) {
  stage.set_comfort({.calm = true});
  show_list();
  flick();
  stage.advance(2);
  EXPECT_EQ(scroll.offset, 80);
}

}  // namespace
}  // namespace mythtrail::ui
