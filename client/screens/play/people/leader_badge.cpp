#include "client/screens/play/people/leader_badge.h"

namespace mythtrail::screens {

void draw_leader_badge(ui::Frame& frame, Rect& line, const std::string& name) {
  constexpr double gap = 8;
  const std::string word = tr("Leader");
  frame.says(fmt::format("{}: {}", word, name));
  frame.picture(
      "leader " + word, line.cut_left(leader_badge_width - gap, gap).middle({leader_badge_width, 24}),
      [&](paint::Canvas& canvas, Rect own) {
        paint::gem(canvas, paint::Path::pill(own), own, theme::violet.darker(0.2));
        own = own.inset(7, 0);
        canvas.symbol(Symbol::star, own.cut_left(16, 2).centre(), 15, theme::gold.lighter(0.3));
        canvas.text(
            word, own,
            {.font = paint::Font::bold, .size = 16, .color = theme::white, .align = paint::Align::centre});
      });
}

}  // namespace mythtrail::screens
