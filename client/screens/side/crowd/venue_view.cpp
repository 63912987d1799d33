#include "client/screens/side/crowd/venue_view.h"

#include "client/screens/side/crowd/scenery.h"

namespace mythtrail::screens {

VenueView::VenueView(ports::Camera& camera, const device::Venue& venue)
    : mirror_(venue.room.mirror),
      picture_(camera, {.source = venue.picture, .loop = true, .movement = venue.picture == venue.movement}) {
  if (venue.picture != venue.movement)
    movement_.emplace(
        camera, ports::Watch{.source = venue.movement, .longest_side = 400, .loop = true, .movement = true});
}

void VenueView::advance(ui::Frame& frame, const Viewfinder::Take& take) {
  const auto moved = [&](const ports::VideoFrame& seen) {
    latest_ = seen.movement;
    latest_image_.reset();
    if (take) take(seen);
  };
  picture_.advance(frame, [&](const ports::VideoFrame& seen) {
    aspect_ = static_cast<float>(seen.width) / static_cast<float>(seen.height);
    if (!movement_) moved(seen);
  });
  if (movement_ && picture_.has_picture()) movement_->advance(frame, moved);
}

void VenueView::hold() {
  picture_.hold();
  if (movement_) movement_->hold();
}

paint::Rect VenueView::draw(ui::Frame& frame, paint::Rect room, bool as_movement) {
  const Rect area = picture_.draw(frame, room, mirror_);
  if (as_movement && !latest_.changed.empty()) {
    if (!latest_image_) latest_image_ = std::make_shared<const paint::Image>(movement_image(latest_));
    frame.image(latest_image_, area, {.scale_x = mirror_ ? -1.0 : 1.0, .opacity = 0.85});
    frame.mark("movement-image", area);
  }
  return area;
}

std::optional<Error> VenueView::fault() const {
  auto fault = picture_.fault();
  return fault || !movement_ ? fault : movement_->fault();
}

}  // namespace mythtrail::screens
