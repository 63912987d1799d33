#include "client/screens/common/viewfinder.h"

#include "base/words.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {

void ask_for_video_source(App& app, std::function<void()> on_chosen) {
  ui::prompt(app.stage,
             {tr("Which camera?"),
              tr("Type camera for the first one, camera:1 for another, a video file, or a stream's address."),
              tr("Use it")},
             "", [&app, on_chosen = std::move(on_chosen)](const std::string& entry) -> Result<> {
               MT_TRY(ports::VideoSource::parse(entry));
               MT_TRY(device::Settings(app.device).set(video_source_setting, entry));
               on_chosen();
               return {};
             });
}

Viewfinder::Viewfinder(ports::Camera& camera, const ports::Watch& watch)
    : live_(watch.source.live()), video_(camera.open(watch)) {}

void Viewfinder::advance(ui::Frame& frame, const Take& take) {
  constexpr int most_at_once = 4;  // Input still gets its turn while a file catches up.
  std::optional<ports::VideoFrame> latest;
  for (int taken = 0; const auto at = video_->next_at(); ++taken) {
    if (!began_) began_ = frame.now() - *at;
    const ui::Seconds due = live_ ? frame.now() : *began_ + *at;
    if (due > frame.now() || taken == most_at_once) {
      frame.redraw_at(due);
      break;
    }
    latest = video_->take();
    if (take) take(*latest);
  }
  if (latest) picture_ = std::make_shared<const paint::Image>(latest->width, latest->height, latest->pixels);
}

paint::Rect Viewfinder::draw(ui::Frame& frame, paint::Rect room, bool mirrored) const {
  if (!picture_) return {};
  const double scale = std::min(room.w / picture_->width(), room.h / picture_->height());
  const paint::Rect area = room.middle({picture_->width() * scale, picture_->height() * scale});
  frame.image(picture_, area, {.scale_x = mirrored ? -1.0 : 1.0});
  return area;
}

}  // namespace mythtrail::screens
