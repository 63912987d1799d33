// The names on a map. They are no part of its tiles, since they stay upright however the map is turned.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "client/paint/canvas.h"
#include "client/paint/map/sheet.h"

namespace mythtrail::paint {

// A place where a name could stand.
struct Label {
  std::string text;
  map::Kind kind = map::Kind::town;
  double rank = 0;  // The lower wins a clash.
  Point at;         // On the sheet.
  Size size;
  // A name that follows a street or a river runs this way, in degrees clockwise from east, along an arc that
  // turns by `bend` radians clockwise in each point.
  std::optional<double> course;
  double bend = 0;
  double drop = 0;  // How far below `at` the middle of a symbol with its name lies.
  // One that follows a line has a second, to be read from the other side.
  std::vector<std::shared_ptr<const Image>> pictures;
};
using Labels = std::vector<std::shared_ptr<const Label>>;

// The painted labels whose places are in `area`, at `scale` pixels to the point.
Labels find_labels(const Sheet& sheet, Rect area, std::span<const map::Feature> features, double scale,
                   bool high_contrast = false);

struct PlacedLabel {
  std::shared_ptr<const Label> label;
  double rotation = 0;  // Clockwise, and never more than a quarter turn.
  bool reversed = false;
  std::vector<Rect> footprint;  // On the turned sheet.

  [[nodiscard]] const std::shared_ptr<const Image>& picture() const {
    return label->pictures.at(reversed ? 1 : 0);
  }
};

// Those that find room on the sheet once it is turned clockwise by `degrees`. No two touch, and a name is not
// repeated close by.
std::vector<PlacedLabel> place_labels(Labels labels, double degrees);

}  // namespace mythtrail::paint
