#include "client/screens/play/fight/perk_views.h"

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/look.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

void draw_perk_entry(ui::Frame& frame, Rect& column, const ShownPerk& perk) {
  const double side = frame.pick(56, 40);
  const double top = column.y;
  Rect words = column;
  icon(frame, words.cut_left(side, frame.pick(16, 10)).cut_top(side), perk.sign);
  frame.paragraph(perk.name, words, look::sized(look::heading, frame.pick(30, 26)), 2);
  frame.paragraph(perk.line, words, look::name, 2);
  if (!perk.explanation.empty()) frame.paragraph(perk.explanation, words, look::aside);
  column.cut_top(std::max(side, words.y - top), frame.pick(14, 10));
}

}  // namespace

void draw_perk_sign(ui::Frame& frame, Rect row, const std::vector<ShownPerk>& all, std::size_t index,
                    double glow) {
  // Many close ranks.
  const double step = std::min(row.h + 2, (row.w - row.h) / std::max<double>(1, std::ssize(all) - 1));
  const Rect area = row.cut_left(row.h).moved({step * static_cast<double>(index), 0});
  if (glow > 0) halo(frame, area, Halo::round, {.opacity = glow, .tint = theme::gold});
  icon(frame, area, all[index].sign, {}, {.scale = 1 + 0.6 * glow});
}

void draw_perk_banner(ui::Frame& frame, const TableLayout& layout, const ShownPerk& perk, int rank,
                      double progress) {
  const paint::TextStyle style = look::centred(look::sized(look::gold_heading, frame.pick(28, 22)));
  const double height = frame.pick(54, 34);
  const double width = std::min(layout.board.w - 8, frame.text_size(perk.name, style).w + 2 * height);
  const bool near = perk.owner == layout.near_seat;
  const double inwards = (near ? -1 : 1) * height * (0.2 + rank);
  Rect area =
      Rect::around(layout.board.at(0.5, near ? 1 : 0) + Point{0, inwards}, paint::Size{width, height});
  const ui::Pose pose{.opacity = std::min({1.0, 8 * progress, 5 * (1 - progress)})};
  ui::panel(frame, area, paint::Panel::navy, pose);
  const Rect sign = area.cut_left(height).inset(-4);
  sparkles(frame, sign.centre(), 2 * height, theme::gold, progress);
  icon(frame, sign, perk.sign, {},
       {.scale = ui::ease::pop(std::min(1.0, 5 * progress)), .opacity = pose.opacity});
  frame.text(perk.name, area.inset(6, 0), style, pose);
}

void draw_perk_dialog(ui::Frame& frame, const ui::DialogPage& page, ui::Scroll& scroll,
                      const std::string& introduction, const std::vector<ShownPerk>& perks,
                      const ui::Action& close) {
  frame.allow_only([](const std::string&) { return false; });
  frame.fill(frame.bounds(), theme::navy.alpha(0.7));
  frame.block(frame.bounds());
  frame.target({.id = "outside",
                .area = frame.bounds(),
                .on_tap_at = [close](Point) { close(); },
                .by_keys = "Escape"});
  ui::dialog_page(frame, page, scroll, [&](Rect& column) {
    if (!introduction.empty())
      frame.paragraph(introduction, column, look::centred(look::body), frame.pick(14, 10));
    for (const ShownPerk& perk : perks) draw_perk_entry(frame, column, perk);
  });
}

}  // namespace mythtrail::screens
