#include "client/atlas/tile_painter.h"

#include "client/paint/map/terrain.h"

namespace mythtrail::atlas {

void TilePainter::want(const std::vector<TileId>& tiles) {
  {
    const std::lock_guard lock(mutex_);
    wanted_.assign(tiles.begin(), tiles.end());
    for (const TileId& id : begun_) std::erase(wanted_, id);
  }
  start_if_wanted();
}

std::vector<std::pair<TileId, Result<Tile>>> TilePainter::take_painted() {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, tile] : painted_) std::erase(begun_, id);
  return std::exchange(painted_, {});
}

void TilePainter::start_if_wanted() {
  if (const std::lock_guard lock(mutex_); painting_.running() || wanted_.empty()) return;
  painting_ = jobs_.start_in_slices([this](const std::stop_token&) -> std::optional<ports::Reply> {
    if (paint_next()) return std::nullopt;
    // A wish may come between the end of the job and its reply.
    return [this] { start_if_wanted(); };
  });
}

bool TilePainter::paint_next() {
  std::unique_lock lock(mutex_);
  if (wanted_.empty()) return false;
  const TileId id = begun_.emplace_back(wanted_.front());
  wanted_.pop_front();
  lock.unlock();
  Result<Tile> tile = paint(id);
  lock.lock();
  painted_.emplace_back(id, std::move(tile));
  jobs_.post([] {});
  return true;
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
