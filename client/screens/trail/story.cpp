#include "client/screens/trail/story.h"

#include "game/art/manifest.h"
#include "game/quest/markdown.h"

namespace mythtrail::screens {
namespace {

paint::Text styled(const std::vector<quest::Span>& spans) {
  paint::Text all;
  for (const quest::Span& span : spans) {
    paint::Text text = span.text;
    if (span.bold) text = text.bold().colored(theme::red.darker(0.38));
    if (span.italic) text = text.italic();
    if (span.code) text = text.colored(theme::violet.darker(0.3));
    if (!span.link.empty() && span.link != span.text) text += fmt::format(" ({})", span.link);
    all += span.link.empty() ? text : text.colored(theme::blue.darker(0.25));
  }
  return all;
}

// A figure stands where its portrait shows it.
std::string_view landscape_behind(const std::string& name) {
  const art::Picture* picture = art::find_picture(name);
  return picture != nullptr && !picture->backdrop.empty() ? picture->backdrop : "valley";
}

}  // namespace

Story::Page Story::page(ui::Frame& frame, const std::string& title, const std::string& picture,
                        ui::Action on_back) {
  backdrop(frame, landscape_behind(picture));
  Rect room = ui::title_bar(frame, title, std::move(on_back)).inset(12, 0).middle({1216, 1180});
  Page page;
  page.picture =
      frame.upright() ? room.cut_top(420, 36).middle({420, 420}) : room.cut_left(420, 28).middle({420, 420});
  page.picture = album_.framed(frame, page.picture, quest_, picture);
  if (!frame.upright()) room = room.middle({room.w, 680});
  ui::panel(frame, room, paint::Panel::parchment);
  page.text = room.inset(46, 26);
  page.text.cut_bottom(6);
  page.buttons = page.text.cut_bottom(68, 10);
  return page;
}

void Story::tell(ui::Frame& frame, Rect& column, std::string_view markdown, const paint::TextStyle& style) {
  using Kind = quest::Block::Kind;
  for (const quest::Block& block : quest::parse_markdown(markdown)) {
    const paint::Text text = styled(block.spans);
    if (block.kind == Kind::picture) {
      album_.framed(frame, column.cut_top(340, 10).middle({520, 340}), quest_, block.picture);
      frame.paragraph(text, column, look::centred(look::aside), 16);
    } else if (block.kind == Kind::heading) {
      frame.paragraph(text, column, look::sized(look::heading, style.size * 1.25), 12);
    } else {
      Rect inner = column;
      const double indent = block.kind == Kind::paragraph ? 0 : 40.0 * std::clamp(block.level, 1, 5);
      const Rect margin = inner.cut_left(indent);
      frame.text(block.marker, {margin.right() - 40, margin.y, 34, style.size * 1.25}, look::centred(style));
      frame.paragraph(block.kind == Kind::quote ? text.italic() : text, inner, style,
                      block.kind == Kind::item ? 10 : 22);
      column.cut_top(inner.y - column.y);
    }
  }
}

}  // namespace mythtrail::screens
