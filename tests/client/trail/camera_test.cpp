#include "client/screens/common/map/camera.h"

#include <gtest/gtest.h>

#include "base/rng.h"
#include "client/screens/common/map/pinch_gesture.h"

namespace mythtrail::screens {
namespace {

TEST(PinchGesture, TwistsOnlyAfterAClearTurnAndUntilTheFingersRest) {
  PinchGesture pinch;
  for (const double turn : {8, -8, -8, -8}) EXPECT_FALSE(pinch.twists({.turn = turn}, 1));
  EXPECT_TRUE(pinch.twists({.turn = 10}, 1.1));
  EXPECT_TRUE(pinch.twists({.turn = 1}, 1.2));
  EXPECT_FALSE(pinch.twists({.turn = 1}, pinch.ends_at()));
}

TEST(Camera, FitsEverythingAndFindsEachPlaceAgainAnywhereOnEarth) {
  Rng rng(5);
  for (int round = 0; round < 300; ++round) {
    const geo::Point player{rng.between(-8999, 8999) / 100.0,
                            round % 10 == 0 ? 180 : rng.between(-18000, 18000) / 100.0};
    const int spread = 10 << rng.below(10);
    std::vector<geo::Point> places{player};
    while (places.size() < 4)
      places.push_back(
          geo::moved(player, {1.0 * rng.between(-spread, spread), 1.0 * rng.between(-spread, spread)}));
    Camera camera;
    camera.turn(rng.below(360));
    camera.fit(player, places, {600, 300});
    for (const geo::Point place : places) {
      const paint::Point at = camera.to_screen(place);
      EXPECT_TRUE(paint::Rect::around({}, {602, 302}).contains(at)) << round;
      EXPECT_LT(geo::metres_between(camera.to_earth(at), place), 0.01) << round;
    }
  }
}

TEST(Camera, TheChosenBearingPointsUpAndTheMapFollowsTheFinger) {
  const geo::Point here{47, 15};
  Camera camera;
  camera.centre_on(here);
  camera.turn(90);
  camera.pan({30, 0});
  const paint::Point east = camera.to_screen(geo::moved(here, {1.0 * camera.square_metres(), 0}));
  EXPECT_NEAR(east.x, 30, 0.01);
  EXPECT_NEAR(east.y, -Camera::square, 0.01);
}

TEST(Camera, WhatIsUnderThePointerStaysThereThroughAZoom) {
  Camera from;
  from.centre_on({47, 15});
  from.turn(350);
  const geo::Point held = from.to_earth({300, -200});
  Camera to = from;
  to.zoom(-3, {300, -200});
  EXPECT_EQ(to.square_metres(), 100);
  for (const double share : {0.0, 0.3, 0.7, 1.0})
    EXPECT_LT((Camera::between(from, to, share).to_screen(held) - paint::Point{300, -200}).length(), 0.1);

  to.turn(10);
  EXPECT_NEAR(Camera::between(from, to, 0.5).up(), 0, 1e-9);
}

TEST(Camera, WhatIsBetweenTheFingersStaysThereThroughAPinch) {
  constexpr paint::Point between{80, -120};
  Camera camera;
  camera.centre_on({47, 15});
  const geo::Point held = camera.to_earth(between);
  camera.magnify(0.75, between);
  camera.twist(30, between);
  EXPECT_EQ(camera.square_metres(), 40);
  EXPECT_EQ(camera.up(), -30);
  EXPECT_LT((camera.to_screen(held) - between).length(), 0.1);
}

TEST(Camera, AfterAPinchAStepLeadsToTheNextRoundScale) {
  Camera closer;
  closer.magnify(0.75, {});
  Camera farther = closer;
  closer.zoom(1);
  farther.zoom(-1);
  EXPECT_EQ(closer.square_metres(), 30);
  EXPECT_EQ(farther.square_metres(), 50);
  closer.magnify(1000, {});
  EXPECT_EQ(closer.square_metres(), 10);
}

TEST(Camera, AQuestOnAnotherContinentDoesNotShrinkTheView) {
  Camera camera;
  camera.fit({47, 15}, std::vector<geo::Point>{{-33, 151}}, {600, 300});
  EXPECT_EQ(camera.square_metres(), 30);
  EXPECT_LT(camera.to_screen({47, 15}).length(), 0.01);
}

}  // namespace
}  // namespace mythtrail::screens
