#include "client/atlas/tile_painter.h"

#include "client/paint/map/terrain.h"

namespace mythtrail::atlas {

TilePainter::TilePainter(map::Map map, ui::Mailbox& mailbox)
    : map_(std::move(map)), thread_([this, &mailbox](const std::stop_token& stop) { work(stop, mailbox); }) {}

void TilePainter::want(const std::vector<TileId>& tiles) {
  const std::lock_guard lock(mutex_);
  wanted_.clear();
  for (const TileId& id : tiles) {
    if (std::ranges::find(begun_, id) == begun_.end()) wanted_.push_back(id);
  }
  if (!wanted_.empty()) wished_.notify_one();
}

std::vector<std::pair<TileId, Result<Tile>>> TilePainter::take_painted() {
  const std::lock_guard lock(mutex_);
  begun_.erase(begun_.begin(), begun_.begin() + std::ssize(painted_));
  return std::exchange(painted_, {});
}

void TilePainter::work(const std::stop_token& stop, ui::Mailbox& mailbox) {
  std::unique_lock lock(mutex_);
  while (wished_.wait(lock, stop, [this] { return !wanted_.empty(); }) && !stop.stop_requested()) {
    const TileId id = begun_.emplace_back(wanted_.front());
    wanted_.pop_front();
    lock.unlock();
    Result<Tile> tile = paint(id);
    lock.lock();
    painted_.emplace_back(id, std::move(tile));
    mailbox.post([] {});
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
