#pragma once

#include "client/screens/common/viewfinder.h"
#include "game/device/crowd/venue.h"

namespace mythtrail::screens {

// The video of a venue, from its one source or its two. A file plays over and over.
class VenueView {
 public:
  VenueView(ports::Camera& camera, const device::Venue& venue);

  // As Viewfinder's. `take` gets the frames that carry movement, once there is a picture.
  void advance(ui::Frame& frame, const Viewfinder::Take& take = {});
  void hold();

  // Returns where the picture is. Empty before the first.
  paint::Rect draw(ui::Frame& frame, paint::Rect room, bool as_movement);
  // The picture's width over its height.
  [[nodiscard]] float aspect() const { return aspect_; }
  [[nodiscard]] std::optional<Error> fault() const;

 private:
  bool mirror_;
  float aspect_ = 0;
  crowd::Movement latest_;
  std::shared_ptr<const paint::Image> latest_image_;  // Painted only when it is to be shown.
  Viewfinder picture_;
  std::optional<Viewfinder> movement_;
};

}  // namespace mythtrail::screens
