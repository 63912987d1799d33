// A map on the screen. A frame only moves pictures about: tiles and names are painted elsewhere, and kept.
#pragma once

#include <map>

#include "client/atlas/tile_painter.h"
#include "client/ui/frame.h"

namespace mythtrail::atlas {

struct Viewpoint {
  geo::Point place;
  paint::Point middle;  // Where in the frame `place` lies.
  double up = 0;        // The bearing that points up.
  double points_per_metre = 1;
  double settles_at =
      1;  // The points per metre at which a zoom under way will end. Tiles are painted for it.
};

class MapLayer {
 public:
  MapLayer(map::Map map, ports::Jobs& jobs) : painter_(std::move(map), jobs) {}

  [[nodiscard]] const map::Map& map() const { return painter_.map(); }
  // Whether `view` of the frame comes near the map at all.
  [[nodiscard]] bool in_sight(const ui::Frame& frame, const Viewpoint& view) const;
  // Fills the frame. Until a tile is painted, those of the zoom before stand in. Once all in view are, the
  // frame has the mark "map-drawn". Fails on meeting a damaged part of the map.
  Result<> draw(ui::Frame& frame, const Viewpoint& view);

 private:
  class Lens;
  struct Kept {
    Tile tile;
    std::uint64_t last_used = 0;
  };

  void draw_stand_ins(ui::Frame& frame, const Viewpoint& view, double zoom);
  void draw_labels(ui::Frame& frame, const Viewpoint& view);
  void forget_oldest(std::size_t tiles_in_use);

  std::map<TileId, Kept> tiles_;
  std::vector<TileId> labelled_;  // The tiles whose names show.
  std::vector<paint::PlacedLabel> labels_;
  std::optional<double> labels_up_;  // For which turn they were placed.
  std::uint64_t frames_ = 0;
  TilePainter painter_;
};

}  // namespace mythtrail::atlas
