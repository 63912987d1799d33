#include "client/ui/toast.h"

#include <limits>

#include "client/ui/widgets.h"

namespace mythtrail::ui {
namespace {

constexpr Seconds toast_time = 3.5;

double hidden_by(paint::Rect box, const Scene& scene) {
  const auto shared = [&](paint::Rect other) {
    const paint::Rect both = box.overlap(other);
    return both.empty() ? 0 : both.w * both.h;
  };
  double hidden = 0;
  for (const paint::Written& text : scene.written) hidden += 4 * shared(text.area);
  for (const Target& target : scene.targets) hidden += target.takes_focus() ? shared(target.visible()) : 0;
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
  if (!place_) place_ = clearest_place(room, size, below);
  const auto box = paint::Rect::around(*place_, size);
  const Pose pose{.opacity = frame.progress(since_, 0.15)};
  panel(frame, box, paint::Panel::navy, pose);
  frame.text(text_, box.inset(frame.pick(20, 16), 8), style, pose);
  if (below.provisional) forget_place();
}

}  // namespace mythtrail::ui
