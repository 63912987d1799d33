#include "client/atlas/tile_painter.h"

#include "client/paint/map/terrain.h"

namespace mythtrail::atlas {

void TilePainter::want(const std::vector<TileId>& tiles) {
  wanted_.assign(tiles.begin(), tiles.end());
  for (const Painting& painting : paintings_) {
    if (painting.task.running()) std::erase(wanted_, painting.id);
  }
  for (const auto& [id, tile] : painted_) std::erase(wanted_, id);
  start_more();
}

void TilePainter::start_more() {
  for (Painting& painting : paintings_) {
    if (painting.task.running() || wanted_.empty()) continue;
    const TileId id = painting.id = wanted_.front();
    wanted_.pop_front();
    painting.task = jobs_.ask([this, id](const std::stop_token&) { return paint(id); },
                              [this, id](Result<Tile> tile) {
                                painted_.emplace_back(id, std::move(tile));
                                start_more();
                              });
  }
}

Result<Tile> TilePainter::paint(const TileId& id) const {
  const paint::Sheet sheet(map_.bounds(), id.zoom);
  const paint::Rect area = id.area().inset(-TileId::rim_pixels / id.scale);
  MT_ASSIGN(const auto features, map_.features(sheet.box_around(area), id.zoom));
  constexpr int side = TileId::pixels + 2 * TileId::rim_pixels;
  const auto picture = std::make_shared<const paint::Image>(side, side);
  paint::Canvas canvas(*picture, id.scale);
  canvas.set_high_contrast(id.high_contrast);
  canvas.transformed({-area.x, -area.y}, 0, 1, [&] { paint::paint_terrain(canvas, sheet, area, features); });
  return Tile{picture, paint::find_labels(sheet, id.area(), features, id.scale, id.high_contrast)};
}

}  // namespace mythtrail::atlas
