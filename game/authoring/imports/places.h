// Places from the files of map programs, GPS devices and spreadsheets.
#pragma once

#include "base/bytes.h"
#include "game/authoring/imports/remarks.h"
#include "game/rules/geo/point.h"

namespace mythtrail::imports {

struct Waypoint {
  std::string name;  // One line of plain text. "Point 3" if the file gives the third none.
  geo::Point at;
  std::string text;  // Its description as Markdown, without pictures. It may be empty.
  int line = 0;
};

struct Places : Remarks {
  std::vector<Waypoint> points;  // In the file's order.
};

// Reads GPX, KML, KMZ, GeoJSON or CSV, told apart by content. Routes, tracks and shapes are skipped. An error
// means that the file as a whole cannot be read, and begins with `file_name`.
Result<Places> read_places(ByteView bytes, std::string_view file_name);

}  // namespace mythtrail::imports
