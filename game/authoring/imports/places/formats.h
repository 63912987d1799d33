// The formats that hold places. Each adds what it finds to a PlaceList.
#pragma once

#include "game/authoring/imports/places.h"
#include "game/authoring/imports/xml.h"

namespace mythtrail::imports {

// What a file says of a place or a shape, as it was typed.
struct Label {
  int line = 0;
  std::string name;
  std::string description;  // Plain text or HTML.
};

class PlaceList {
 public:
  // Skips it if `at` is an error, or not on the Earth. Each fails only past a limit.
  Result<> add(const Label& label, const Result<geo::Point>& at);
  // `what` is its kind: "route".
  Result<> skip_shape(const Label& label, std::string_view what);
  Result<> skip(const Label& label, std::string_view why);

  Places places;

 private:
  Result<> count(const Label& label);

  std::size_t label_bytes_ = 0;  // Many points may share one label, and each gets a copy.
};

// From two numbers as they were typed.
Result<geo::Point> point_of(std::string_view lat, std::string_view lon);

Result<> read_gpx(const Xml& xml, PlaceList& list);
Result<> read_kml(const Xml& xml, PlaceList& list);
Result<> read_geojson(std::string_view source, PlaceList& list);
Result<> read_place_table(std::string_view source, PlaceList& list);

}  // namespace mythtrail::imports
