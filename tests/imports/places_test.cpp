#include "game/authoring/imports/places.h"

#include <gmock/gmock.h>

#include "game/authoring/imports/zip.h"
#include "tests/imports/habits.h"
#include "tests/support/results.h"

namespace mythtrail::imports {
namespace {

using test::fails;
using test::must;
using test::repeated;
using test::replaced;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string gpx = R"(<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
  <wpt lat="47.0736" lon="15.4377"><name>Tor, süd</name><desc>Open *daily*</desc></wpt>
  <wpt lat="-33.5" lon="-70.25"/>
  <rte><name>Way</name><rtept lat="1" lon="2"/></rte>
</gpx>
)";
const std::string kml = R"(<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
  <Placemark><name>Tor, süd</name><Point><coordinates>15.4377,47.0736,0</coordinates></Point></Placemark>
  <Placemark><Point><coordinates>-70.25,-33.5</coordinates></Point></Placemark>
  <Placemark><name>Way</name><LineString><coordinates>1,2 3,4</coordinates></LineString></Placemark>
</Folder></Document></kml>
)";
const std::string geojson = R"({"type": "FeatureCollection",
"features": [
{"type": "Feature", "properties": {"Name": "Tor, süd"}, "geometry": {"type": "Point", "coordinates": [15.4377, 47.0736]}},
{"type": "Feature", "properties": null, "geometry": {"type": "Point", "coordinates": [-70.25, -33.5, 12]}},
{"type": "Feature", "properties": {"name": "Way"}, "geometry": {"type": "LineString", "coordinates": [[1, 2]]}}
]}
)";
const std::string csv = "name,lat,lon\n\"Tor, süd\",47.0736,15.4377\n,-33.5,-70.25\n";

std::vector<std::string> points_in(const std::string& bytes) {
  std::vector<std::string> points;
  for (const Waypoint& point : must(read_places(bytes, "f")).points)
    points.push_back(point.name + " " + geo::spell(point.at));
  return points;
}

const std::vector<std::string> both_points = {"Tor, süd 47.073600,15.437700",
                                              "Point 2 -33.500000,-70.250000"};

auto skip_on(int line, const char* words) {
  return ::testing::FieldsAre(line, HasSubstr(words));
}

TEST(Places, EveryFormatGivesTheSamePointsHoweverItWasSaved) {
  for (const std::string& clean : {gpx, kml, geojson, csv}) {
    EXPECT_EQ(points_in(clean), both_points);
    for (const std::string& saved : test::as_people_save(clean))
      EXPECT_EQ(points_in(saved), both_points) << saved;
  }
  EXPECT_EQ(points_in(must(zip({{"doc.KML", kml}, {"files/pin.png", "x"}}))), both_points);
}

TEST(Places, AWayIsSkippedWithItsLine) {
  for (const std::string& clean : {gpx, kml, geojson}) {
    EXPECT_THAT(must(read_places(clean, "f")).skipped, ElementsAre(skip_on(5, "\"Way\": This is a")));
    EXPECT_EQ(must(read_places("\uFEFF\r\n\r\n" + replaced(clean, "\n", "\r\n"), "f")).skipped.at(0).line, 7);
  }
}

TEST(Places, XmlOfOtherProgramsAndHands) {
  for (const std::string& file : {
           replaced(gpx, R"( xmlns="http://www.topografix.com/GPX/1/1")", ""),
           replaced(replaced(gpx, "<wpt", "<g:WPT"), "</wpt", "</g:WPT"),
           replaced(gpx, "\"47.0736\"", "\" 47,0736 \""),
           replaced(gpx, "\"-33.5\"", "\"-3.35E+1\""),
           "\n" + replaced(replaced(gpx, "UTF-8", "ISO-8859-1"), "ü", "\xFC"),
           replaced(kml, "15.4377,47.0736,0", "\n 15.4377 , 47.0736, 0\n"),
           replaced(kml, "Tor, süd", "\n Tor, <![CDATA[süd]]>"),
           replaced(replaced(kml, "<Point>", "<MultiGeometry><Point>"), "</Point>",
                    "</Point></MultiGeometry>"),
       }) {
    EXPECT_EQ(points_in(file), both_points) << file;
  }
}

TEST(Places, AnExponentCostsNoDigit) {
  EXPECT_EQ(must(read_places("lat,lon\n4.70736E+01,15\n", "f")).points.at(0).at.lat, 47.0736);
}

TEST(Places, TablesOfOtherSpreadsheetsAndHands) {
  for (const char* file : {
           "Name;Breite;Länge\nTor, süd;47,0736;15,4377\n;-33,5;-70,25\n",
           "Our walk, by GPS position;;\n;;\nTITLE;Latitude (°N);LONG\nTor, "
           "süd;47,0736;15,4377\n;;\n;-33,5;-70,25\n",
           "Position,of the stations,for 4b,in May\n\nname,lat,lon\n\"Tor, "
           "süd\",47.0736,15.4377\n,-33.5,-70.25\n",
           "sep=;\nx;y;label\n15.4377;47.0736;Tor, süd\n-70.25;-33.5\n",
           "lng\tgps_lat\tStation name\tclass\n15.4377\t47.0736\t Tor, süd \t4b\n-70.25\t-33.5\t\t\n",
           "name,lat,lon\n\"Tor, süd\",\"47,0736\",\"15,4377\"\nname,lat,lon\n,33°30'00\"S,70°15'00\"W\n",
           "Place;Coordinates\nTor, süd;47.0736, 15.4377\n;S 33° 30.000 W 070° 15.000\n",
           "WKT,name\n\"POINT (15.4377 47.0736)\",\"Tor,\nsüd\"\nPOINT Z (-70.25 -33.5 0),\n",
       }) {
    EXPECT_EQ(points_in(file), both_points) << file;
    EXPECT_THAT(must(read_places(file, "f")).skipped, ElementsAre()) << file;
  }
}

TEST(Places, WhatATableDoesNotGiveIsSaid) {
  const Places places = must(read_places(
      "Walk\nname,lat,lon,class\n\"Two\nlines\",1,2\nA,47,07,15,43\nB,,15\nC,north,15\nD,115,47\n", "f"));
  EXPECT_EQ(places.points.size(), 1);
  EXPECT_THAT(places.skipped, ElementsAre(skip_on(5, "decimal comma"), skip_on(6, "latitude is missing"),
                                          skip_on(7, "\"north\" is not a number"), skip_on(8, "swapped")));
  EXPECT_THAT(places.notes, ElementsAre(skip_on(1, "title"), skip_on(2, "\"class\"")));
}

TEST(Places, WhatIsAmbiguousOrBrokenIsRefusedWithItsLine) {
  const std::pair<std::string, const char*> cases[] = {
      {"A,47.07,15.43\n", "f, line 1: This is not GPX"},
      {"\nlat,lon,Lat\n1,2,3\n", "line 2: The columns \"lat\" and \"Lat\""},
      {"name,lat,lon\n\"Old\" mill,1,2\nB,3,4\n\"C\",5,6\n", "line 2: A cell begins with a quote"},
      {replaced(csv, "ü", "\xFC"), "line 2: The file is not saved as UTF-8"},
      {replaced(gpx, "ü", "\xFC"), "line 3: The file is not saved as UTF-8"},
      {replaced(gpx, "</rte>", "</trk>"), "line 5: The XML is broken"},
      {gpx + gpx, "line 8: A second document"},
      {replaced(geojson, "null,", "null"), "line 4: The JSON is broken"},
      {replaced(geojson, "\"features\"", R"("crs": {"properties": {"name": "EPSG:3857"}}, "features")"),
       "line 2: The coordinates are in the system"},
      {" \n", "f: The file is empty"},
  };
  for (const auto& [file, words] : cases)
    EXPECT_TRUE(fails(read_places(file, "f"), ErrorCode::invalid, words));
  EXPECT_THAT(must(read_places(replaced(kml, "15.4377,47.0736,0", "15,4377,47,0736"), "f")).skipped,
              ::testing::Contains(skip_on(3, "decimal points")));
}

TEST(Places, ADescriptionStaysWhatItShowed) {
  EXPECT_EQ(must(read_places(gpx, "f")).points.at(0).text, "Open \\*daily\\*");
  const Places places = must(read_places(
      replaced(
          kml, "</name><Point>",
          "</name><description><![CDATA[<b>Caf&eacute;</b><br>open<img src=a.jpg>]]></description><Point>"),
      "f"));
  EXPECT_EQ(places.points.at(0).text, "**Café**\n\nopen");
  EXPECT_THAT(places.notes, ElementsAre(skip_on(3, "without its pictures")));
}

TEST(Places, WhatPassesALimitIsRefused) {
  const std::pair<std::string, const char*> cases[] = {
      {std::string(max_file_bytes + 1, 'x'), "larger than 32 MiB"},
      {"<kml>" + repeated("<Folder>", 100'000) + repeated("</Folder>", 100'000) + "</kml>",
       "nested more than 64"},
      {"<gpx>" + repeated("<a/>", max_parts) + "</gpx>", "tags and attributes"},
      {std::string(100'000, '['), "nested more than 64"},
      {"lat,lon\n" + repeated("1,2\n", max_entries + 1), "line 100002: The file holds more than 100000"},
      {"lat,lon\n" + std::string(2 << 20, ','), "line 2: This row is longer"},
      {must(zip({{"doc.kml", std::string(max_file_bytes + 1, ' ')}})), "unpacks to more than 32 MiB"},
  };
  for (const auto& [file, words] : cases) EXPECT_TRUE(fails(read_places(file, "f"), ErrorCode::limit, words));
}

}  // namespace
}  // namespace mythtrail::imports
