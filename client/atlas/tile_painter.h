#pragma once

#include <array>
#include <deque>

#include "client/paint/map/labels.h"
#include "game/ports/jobs.h"
#include "game/rules/map/map.h"

namespace mythtrail::atlas {

// A square of a sheet.
struct TileId {
  static constexpr int pixels = 256;
  // Its picture reaches this far into its neighbours', so that no crack opens when the map is turned.
  static constexpr int rim_pixels = 1;

  double zoom = 0;
  double scale = 1;  // Pixels to the point.
  int column = 0;
  int row = 0;
  bool high_contrast = false;

  // On the sheet, without the rim.
  [[nodiscard]] paint::Rect area() const {
    const double side = pixels / scale;
    return {column * side, row * side, side, side};
  }

  auto operator<=>(const TileId&) const = default;
};

struct Tile {
  std::shared_ptr<const paint::Image> picture;
  paint::Labels labels;
};

// Paints the tiles of one map, each in a job.
class TilePainter {
 public:
  TilePainter(map::Map map, ports::Jobs& jobs) : map_(std::move(map)), jobs_(jobs) {}
  TilePainter(const TilePainter&) = delete;
  TilePainter& operator=(const TilePainter&) = delete;

  [[nodiscard]] const map::Map& map() const { return map_; }

  // Replaces the earlier wishes. The first is painted first.
  void want(const std::vector<TileId>& tiles);
  std::vector<std::pair<TileId, Result<Tile>>> take_painted() { return std::exchange(painted_, {}); }

 private:
  struct Painting {
    TileId id;
    ports::Task task;
  };

  void start_more();
  [[nodiscard]] Result<Tile> paint(const TileId& id) const;

  const map::Map map_;
  ports::Jobs& jobs_;
  std::deque<TileId> wanted_;
  std::vector<std::pair<TileId, Result<Tile>>> painted_;
  // Two, so that one goes on while the other's reply waits for a frame to end.
  std::array<Painting, 2> paintings_;
};

}  // namespace mythtrail::atlas
