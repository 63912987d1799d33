#include "client/screens/common/pointer.h"

#include "client/ui/ease.h"

namespace mythtrail::screens {

void Pointer::draw(ui::Frame& frame, paint::Point at) {
  // It comes to rest after a while, so that a forgotten game stops drawing.
  constexpr int taps = 12;
  if (std::exchange(at_, at) != at) since_ = frame.now();
  const double progress = frame.progress(since_, 0.9 * taps);
  const double lifted = ui::ease::pulse(progress, taps);
  const double ripple = std::fmod(progress * taps, 1);

  frame.picture("ripple", paint::Rect::around(at, frame.pick(64, 44)),
                [](paint::Canvas& canvas, paint::Rect area) {
                  canvas.stroke(paint::Path::pill(area), paint::theme::navy.alpha(0.6), 9);
                  canvas.stroke(paint::Path::pill(area), paint::theme::white, 5);
                },
                {.scale = 0.6 + 0.8 * ripple, .opacity = progress < 1 ? 1 - ripple : 0});

  // From the side it hides no numbers. To stay on the screen, it points from below at the right edge, and
  // from above in the corner under that.
  const double scale = frame.pick(1, 0.6);
  const double reach = 130 * scale;
  const double upright_bearing = at.y > frame.safe().bottom() - reach ? -165 : -15;
  const double bearing = at.x > frame.safe().right() - reach ? upright_bearing : -80;
  const paint::Point hand =
      at - paint::towards(bearing, (50 + 18 * lifted) * scale) + paint::towards(bearing - 90, 4);
  frame.picture("finger", paint::Rect::around(hand, 110),
                [](paint::Canvas& canvas, paint::Rect area) {
                  canvas.shadow(paint::Path::circle(area.at(0.6, 0.55), 30),
                                {.color = paint::theme::navy, .blur = 18, .offset = {}});
                  canvas.text("👈", area.inset(-20), {.size = 78, .align = paint::Align::centre});
                },
                {.rotation = bearing + 90, .scale = scale});
  frame.mark("pointer", paint::Rect::around(at, 8));
}

}  // namespace mythtrail::screens
