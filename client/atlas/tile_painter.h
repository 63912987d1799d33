#pragma once

#include <deque>
#include <mutex>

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

// Paints the tiles of one map in a job, a tile to a slice. Each brings a new frame.
class TilePainter {
 public:
  TilePainter(map::Map map, ports::Jobs& jobs) : map_(std::move(map)), jobs_(jobs) {}
  TilePainter(const TilePainter&) = delete;
  TilePainter& operator=(const TilePainter&) = delete;

  [[nodiscard]] const map::Map& map() const { return map_; }

  // Replaces the earlier wishes. The first is painted first.
  void want(const std::vector<TileId>& tiles);
  std::vector<std::pair<TileId, Result<Tile>>> take_painted();

 private:
  void start_if_wanted();
  // Returns whether there was one.
  bool paint_next();
  [[nodiscard]] Result<Tile> paint(const TileId& id) const;

  const map::Map map_;
  ports::Jobs& jobs_;
  std::mutex mutex_;  // Guards the next three, since wishes change while the job runs.
  std::deque<TileId> wanted_;
  std::vector<TileId> begun_;  // And not yet taken.
  std::vector<std::pair<TileId, Result<Tile>>> painted_;
  ports::Task painting_;
};

}  // namespace mythtrail::atlas
