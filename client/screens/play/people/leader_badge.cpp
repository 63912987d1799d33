#include "client/screens/play/people/leader_badge.h"

namespace mythtrail::screens {

double leader_badge_width(const ui::Frame& frame) {
  return frame.pick(104, 88);
}

void draw_leader_badge(ui::Frame& frame, Rect& line, const std::string& name) {
  constexpr double gap = 8;
  const std::string word = tr("Leader");
  frame.says(fmt::format("{}: {}", word, name));
  const Rect area = line.cut_left(leader_badge_width(frame) - gap, gap);
  frame.picture("leader " + word, area.middle({area.w, frame.pick(24, 20)}),
                [&](paint::Canvas& canvas, Rect own) {
                  paint::gem(canvas, paint::Path::pill(own), own, theme::violet.darker(0.2));
                  own = own.inset(frame.pick(7, 5), 0);
                  canvas.symbol(Symbol::star, own.cut_left(16, 2).centre(), frame.pick(15, 13),
                                theme::gold.lighter(0.3));
                  canvas.text(word, own,
                              frame.as_shown({.font = paint::Font::bold,
                                              .size = 16,
                                              .color = theme::white,
                                              .align = paint::Align::centre}));
                });
}

}  // namespace mythtrail::screens
