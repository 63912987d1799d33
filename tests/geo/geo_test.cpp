#include <gtest/gtest.h>

#include "base/rng.h"
#include "game/rules/geo/gpx.h"
#include "game/rules/geo/tracker.h"
#include "tests/support/results.h"

namespace mythtrail::geo {
namespace {

using test::fails;
using test::must;

constexpr Point tower{47.0736, 15.4377};

TEST(Coordinates, AnAngleHasThreePartsAtMost) {
  for (const char* typed : {"1 5 7 0 7 6 6 15N 3E", "1:2:3:4:5:6:7:8:9, 3", "1\"2:3:4, 3", "3, 1'2:3:4:5"})
    EXPECT_FALSE(parse_point(typed)) << typed;
  for (const char* typed : {"47 30 36N 15E", "47:30:36, 15", "47°30 36N 15E"})
    EXPECT_NEAR(parse_point(typed).value().lat, 47.51, 1e-9) << typed;
}

TEST(Coordinates, AreReadAsPeopleCopyThem) {
  const std::vector<std::pair<std::string, Point>> cases = {
      {"47.0736, 15.4377", tower},
      {"47.0736,15.4377", tower},
      {" 47.0736   15.4377 ", tower},
      {"47,0736; 15,4377", tower},
      {"47,0736, 15,4377", tower},
      {"47,0736 15,4377", tower},
      {"[47.0736, 15.4377]", tower},
      {"(47.0736, 15.4377)", tower},
      {"47.0736°, 15.4377°", tower},
      {"47.0736° N, 15.4377° E", tower},
      {"15.4377e 47.0736n", tower},
      {"47°04'25\"N 15°26'16\"E", {47.0736111, 15.4377778}},
      {"47° 4′ 25″ N, 15° 26′ 16″ E", {47.0736111, 15.4377778}},
      {"47°04’25”N 15°26’16”E", {47.0736111, 15.4377778}},
      {"47 04 25 N 15 26 16 E", {47.0736111, 15.4377778}},
      {"N 47° 04.416 E 015° 26.262", tower},
      {"N47 04,416 E015 26,262", tower},
      {"S 33° 51.000 W 070° 30.000", {-33.85, -70.5}},
      {"-33.85, −70.5", {-33.85, -70.5}},
      {"0, 0", {0, 0}},
  };
  for (const auto& [typed, expected] : cases) {
    const Result<Point> point = parse_point(typed);
    ASSERT_TRUE(point) << point.error().message;
    EXPECT_NEAR(point->lat, expected.lat, 1e-7) << typed;
    EXPECT_NEAR(point->lon, expected.lon, 1e-7) << typed;
  }
}

TEST(Coordinates, ThatMakeNoSenseAreRefused) {
  for (const char* typed :
       {"", "47.0736", "47,0736", "the park", "nan, nan", "inf, 3", "47,07,15,43", "47N 15N", "1, 2, 3",
        "47-04-25, 15-26-16", "47°61'N 15°E", "47.1.2, 15", "ne", "-47S 15E", "47°04'"}) {
    EXPECT_FALSE(parse_point(typed)) << typed;
  }
  EXPECT_TRUE(fails(parse_point("151.2, -33.8"), ErrorCode::invalid, "latitude (-90 to 90) first"));
  EXPECT_TRUE(fails(parse_point("10, 181"), ErrorCode::invalid, "not on the Earth"));
}

TEST(Coordinates, OffsetsAreMetresEastAndNorth) {
  EXPECT_EQ(must(parse_offset("120, -40")), (Offset{120, -40}));
  EXPECT_EQ(must(parse_offset("120,40")), (Offset{120, 40}));
  EXPECT_EQ(must(parse_offset("1,5; 2,5")), (Offset{1.5, 2.5}));
  EXPECT_TRUE(fails(parse_offset("47°N 15°E"), ErrorCode::invalid, "metres east and north"));
}

TEST(Distance, FollowsTheEllipsoid) {
  EXPECT_NEAR(metres_between({0, 0}, {0, 1}), 111'319.49, 0.01);  // 2π × 6,378,137 m / 360
  EXPECT_NEAR(metres_between({0, 0}, {90, 0}), 10'001'965.73, 0.01);
  EXPECT_NEAR(metres_between({0, 179.9999}, {0, -179.9999}), 22.26, 0.01);
  EXPECT_DOUBLE_EQ(bearing({0, 0}, {0, -1}), 270);
  EXPECT_DOUBLE_EQ(bearing({0, 0}, {1, 0}), 0);
}

TEST(Distance, AnOffsetIsTheSameWalkAnywhere) {
  Rng rng(1);
  for (int i = 0; i < 500; ++i) {
    const Point origin{rng.between(-8999, 8999) / 100.0, rng.between(-18000, 18000) / 100.0};
    const Offset offset{rng.between(-2000, 2000) * 1.0, rng.between(-2000, 2000) * 1.0};
    const Point there = moved(origin, offset);
    ASSERT_TRUE(on_earth(there));
    EXPECT_NEAR(offset_from(origin, there).east, offset.east, 1e-4);
    EXPECT_NEAR(offset_from(origin, there).north, offset.north, 1e-4);
    EXPECT_LT(metres_between(there, must(parse_point(spell(there)))), 0.1);
  }
}

// One letter for each fix: H where the player is then at the tower, whose radius is 25 m.
std::string presence_along(const std::vector<double>& metres, Source source = Source::gps, double error = 0) {
  std::string trace;
  Presence presence;
  for (const double east : metres) {
    presence = observe(presence, tower, 25, {moved(tower, {east, 0}), source, error});
    trace += presence.here ? 'H' : '.';
  }
  return trace;
}

TEST(Arrival, TakesTwoFixesInARow) {
  EXPECT_EQ(presence_along({100, 24, 24}), "..H");
  EXPECT_EQ(presence_along({100, 0, 100, 0, 26, 0}), "......");
}

TEST(Arrival, ReachGrowsWithTheStatedErrorUpToTwiceTheRadius) {
  EXPECT_EQ(presence_along({36, 36, 34, 34}, Source::gps, 10), "...H");
  EXPECT_EQ(presence_along({51, 51, 49, 49}, Source::gps, 500), "...H");
}

TEST(Arrival, SurvivesJitterButNotWalkingAway) {
  EXPECT_EQ(presence_along({0, 0, 70, 70, 70, 70, 70, 70, 1500, 1500, 60}), ".HHHHHHHHHH");
  EXPECT_EQ(presence_along({0, 0, 80, 90, 100, 110, 120, 60}), ".HHHHH..");
}

TEST(Arrival, ByHandCountsAtOnce) {
  EXPECT_EQ(presence_along({24, 26, 0}, Source::hand), "H.H");
}

TEST(Gpx, GivesEveryTrackPointInOrder) {
  const auto track = must(read_gpx_track("\xEF\xBB\xBF\r\n" + std::string(R"(<?xml version="1.0"?>
    <g:gpx xmlns:g="http://www.topografix.com/GPX/1/1">
      <g:wpt lat="9" lon="9"/><g:rte><g:rtept lat="8" lon="8"/></g:rte><g:trk/>
      <g:trk><g:trkseg><g:trkpt lat=" 1.5 " lon="-2.5"><g:hdop>2</g:hdop></g:trkpt></g:trkseg>
        <g:trkseg><g:trkpt lat="0" lon="0"><g:fix>none</g:fix></g:trkpt></g:trkseg></g:trk>
      <g:trk><g:trkseg><g:trkpt lat="51.5" lon="-5.0E-4"/></g:trkseg></g:trk>
    </g:gpx>)")));
  EXPECT_EQ(believed(track),
            (std::vector<Fix>{{{1.5, -2.5}, Source::gps, 10}, {{51.5, -0.0005}, Source::gps, 0}}));
}

TEST(Gpx, SaysWhatIsWrong) {
  EXPECT_TRUE(fails(read_gpx_track("<gpx>\n<trk><trkseg>\n<trkpt lat="), ErrorCode::invalid, "Line 3"));
  EXPECT_TRUE(fails(read_gpx_track("<gpx><trk><trkseg>\n<trkpt lat='91' lon='0'/></trkseg></trk></gpx>"),
                    ErrorCode::invalid, "Line 2: lat=\"91\""));
  EXPECT_TRUE(fails(read_gpx_track("<gpx><trk><trkseg><trkpt lat='1'/></trkseg></trk></gpx>"),
                    ErrorCode::invalid, "lon=\"\""));
  EXPECT_TRUE(fails(read_gpx_track("<kml/>"), ErrorCode::invalid, "<kml>"));
  EXPECT_TRUE(
      fails(read_gpx_track("<gpx><wpt lat='1' lon='1'/></gpx>"), ErrorCode::invalid, "no recorded track"));
  EXPECT_TRUE(fails(read_gpx_track(""), ErrorCode::invalid, "GPX"));
  EXPECT_TRUE(fails(read_gpx_track(std::string(max_gpx_tags + 1, '<')), ErrorCode::limit, "tags"));
}

}  // namespace
}  // namespace mythtrail::geo
