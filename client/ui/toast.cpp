#include "client/ui/toast.h"

#include <limits>

#include "client/ui/widgets.h"

namespace mythtrail::ui {
namespace {

constexpr Seconds toast_time = 3.5;

double area_of(paint::Rect box) {
  return box.empty() ? 0 : box.w * box.h;
}

// Each counts by the share of it that is hidden, so a small button matters more than a corner of a map.
double targets_hidden_by(paint::Rect box, const Scene& scene) {
  double hidden = 0;
  for (const Target& target : scene.targets) {
    const double whole = area_of(target.visible());
    if (target.takes_focus() && whole > 0) hidden += area_of(box.overlap(target.visible())) / whole;
  }
  return hidden;
}

// In square points. A hidden button is worse than any text that `box` could hide.
double hidden_by(paint::Rect box, const Scene& scene) {
  double hidden = 5 * area_of(box) * targets_hidden_by(box, scene);
  for (const paint::Written& text : scene.written) hidden += area_of(box.overlap(text.area));
  return hidden;
}

paint::Point clearest_place(paint::Rect bounds, paint::Size size, const Scene& scene) {
  constexpr int steps_down = 80;
  const paint::Rect centres = bounds.inset(size.w / 2 + 16, size.h / 2 + 12);
  paint::Point best;
  double least = std::numeric_limits<double>::max();
  for (int step = 0; step <= steps_down; ++step) {
    for (const double across : {0.5, 1.0, 0.0}) {
      const paint::Point at = centres.at(across, 1.0 * step / steps_down);
      const double hidden = hidden_by(paint::Rect::around(at, size).inset(-4), scene);
      if (hidden < least - 1) std::tie(best, least) = std::pair(at, hidden);
    }
  }
  return best;
}

}  // namespace

void Toast::draw(Frame& frame, const Scene& below) {
  if (text_.empty() || frame.now() >= since_ + toast_time) return;
  frame.redraw_at(since_ + toast_time);
  constexpr paint::TextStyle style{
      .font = paint::Font::bold, .size = 21, .color = paint::theme::parchment, .align = paint::Align::centre};
  const paint::Rect room = frame.safe().overlap(frame.bounds());
  const paint::Size air = frame.pick(paint::Size{60, 28}, {36, 22});
  const paint::Size words = frame.text_size(text_, style, std::min(600.0, room.w - 32 - air.w));
  const paint::Size size{words.w + air.w, std::min(words.h, 140.0) + air.h};
  const paint::Point clearest = clearest_place(room, size, below);
  const auto targets_under = [&](paint::Point at) {
    return targets_hidden_by(paint::Rect::around(at, size), below);
  };
  // It stays where it is, unless a button has turned up under it.
  if (!place_ || targets_under(*place_) > targets_under(clearest) + 0.4) place_ = clearest;
  const auto box = paint::Rect::around(*place_, size);
  const Pose pose{.opacity = frame.progress(since_, 0.15)};
  panel(frame, box, paint::Panel::navy, pose);
  frame.text(text_, box.inset(frame.pick(20, 16), 8), style, pose);
  if (below.provisional) forget_place();
}

}  // namespace mythtrail::ui
