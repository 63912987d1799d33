#include "client/screens/common/story/large_picture.h"

namespace mythtrail::screens {
namespace {

class LargePicture final : public ui::Screen {
 public:
  LargePicture(ui::Stage& stage, QuestPictures& pictures, device::QuestRef quest, std::string name)
      : stage_(stage), pictures_(pictures), quest_(std::move(quest)), name_(std::move(name)) {}

  [[nodiscard]] std::string id() const override { return "large-picture"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const auto close = [this] { stage_.pop(); };
    const Rect room = frame.safe().inset(frame.pick(20, 4));
    frame.target({.id = "outside",
                  .area = frame.bounds(),
                  .on_tap_at = [close](Point) { close(); },
                  .on_drag = [this](const ui::Drag& drag) { shift_ = shift_ + drag.step; },
                  .on_pinch = [this, room](const ui::Pinch& fingers) { pinch(fingers, room.centre()); },
                  .by_keys = "Escape"});
    const Rect picture = pictures_.framed(frame, room, quest_, name_);
    draw_magnified(frame, picture, room);
    const Rect corner = frame.safe().inset(12).cut_bottom(56).cut_right(56);
    ui::button(frame, frame.pick(Rect{picture.right() - 56, picture.y - 8, 64, 64}, corner),
               {.id = "ok", .symbol = Symbol::close}, close);
  }

 private:
  // What is between the fingers stays there.
  void pinch(const ui::Pinch& fingers, Point middle) {
    constexpr double most_zoom = 5;
    const double zoom = std::clamp(zoom_ * fingers.scale, 1.0, most_zoom);
    shift_ = paint::mix(fingers.centre - middle, shift_ + fingers.step, zoom / zoom_);
    zoom_ = zoom;
  }

  // It moves only as far as it reaches beyond `room`.
  void draw_magnified(ui::Frame& frame, Rect whole, Rect room) {
    const paint::Size size{whole.w * zoom_, whole.h * zoom_};
    const Point slack{std::max(0.0, size.w - room.w) / 2, std::max(0.0, size.h - room.h) / 2};
    shift_ = {std::clamp(shift_.x, -slack.x, slack.x), std::clamp(shift_.y, -slack.y, slack.y)};
    if (!image_) image_ = pictures_.decoded(quest_, name_);
    if (image_ && zoom_ > 1) frame.image(image_, Rect::around(room.centre() + shift_, size));
  }

  ui::Stage& stage_;
  QuestPictures& pictures_;
  device::QuestRef quest_;
  std::string name_;
  std::shared_ptr<const paint::Image> image_;
  double zoom_ = 1;
  Point shift_;  // Of its middle.
};

}  // namespace

std::unique_ptr<ui::Screen> large_picture(ui::Stage& stage, QuestPictures& pictures, device::QuestRef quest,
                                          std::string name) {
  return std::make_unique<LargePicture>(stage, pictures, std::move(quest), std::move(name));
}

}  // namespace mythtrail::screens
