#include "client/screens/common/story/story.h"

#include "client/screens/common/story/clip_screen.h"
#include "client/ui/dialog.h"
#include "game/content/art/manifest.h"
#include "game/ports/clips.h"
#include "game/ports/browser.h"

namespace mythtrail::screens {
namespace {

paint::Text styled(const std::vector<quest::Span>& spans) {
  paint::Text all;
  for (const quest::Span& span : spans) {
    paint::Text text = span.text;
    if (span.bold) text = text.bold().colored(theme::red.darker(0.38));
    if (span.italic) text = text.italic();
    if (span.code) text = text.colored(theme::violet.darker(0.3));
    all += span.link.empty() ? text : text.colored(theme::blue.darker(0.25));
  }
  return all;
}

// A figure stands where its portrait shows it.
std::string_view landscape_behind(const std::string& name) {
  const art::Picture* picture = art::find_picture(name);
  return picture != nullptr && !picture->backdrop.empty() ? picture->backdrop : "valley";
}

class LargePicture final : public ui::Screen {
 public:
  LargePicture(ui::Stage& stage, QuestPictures& pictures, device::QuestRef quest, std::string name)
      : stage_(stage), pictures_(pictures), quest_(std::move(quest)), name_(std::move(name)) {}

  [[nodiscard]] std::string id() const override { return "large-picture"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const auto close = [this] { stage_.pop(); };
    frame.target({.id = "outside",
                  .area = frame.bounds(),
                  .on_tap_at = [close](Point) { close(); },
                  .by_keys = "Escape"});
    const Rect picture = pictures_.framed(frame, frame.bounds().inset(20), quest_, name_);
    ui::button(frame, {picture.right() - 56, picture.y - 8, 64, 64}, {.id = "ok", .symbol = Symbol::close},
               close);
  }

 private:
  ui::Stage& stage_;
  QuestPictures& pictures_;
  device::QuestRef quest_;
  std::string name_;
};

void ask_to_open(App& app, const ports::WebLink& link) {
  ui::ask(app.stage,
          {tr("Leave the game?"),
           tr("This link opens {} in your browser, and needs the internet.", link.host()) + "\n\n" +
               link.address(),
           tr("Open")},
          [&app, link] { app.stage.check(app.ports.browser.open(link)); });
}

}  // namespace

Story::Page Story::page(ui::Frame& frame, const std::string& title, const std::string& picture,
                        const std::string& language, ui::Action on_back) {
  backdrop(frame, landscape_behind(picture));
  Rect room = ui::title_bar(frame, title, std::move(on_back)).inset(12, 0).middle({1216, 1180});
  bare_page(frame, {frame.bounds().w - 244, 14, 224, 58}, language);
  Page page;
  page.picture =
      frame.upright() ? room.cut_top(420, 36).middle({420, 420}) : room.cut_left(420, 28).middle({420, 420});
  page.picture = show_picture(frame, page.picture, picture, title);
  if (!frame.upright()) room = room.middle({room.w, 680});
  ui::panel(frame, room, paint::Panel::parchment);
  page.text = room.inset(46, 26);
  page.text.cut_bottom(6);
  page.buttons = page.text.cut_bottom(68, 10);
  return page;
}

void Story::bare_page(ui::Frame& frame, Rect button, const std::string& language) {
  pictures_shown_ = 0;
  clips_ = 0;
  links_ = 0;
  reader_.draw(frame, button, language);
}

void Story::tell(ui::Frame& frame, Rect& column, std::string_view markdown, const paint::TextStyle& style) {
  using Kind = quest::Block::Kind;
  for (const quest::Block& block : quest::parse_markdown(markdown)) {
    const paint::Text text = styled(block.spans);
    reader_.add(text.plain());
    if (block.kind == Kind::picture) {
      show_picture(frame, column.cut_top(340, 10).middle({520, 340}), block.picture, text.plain());
      frame.paragraph(text, column, look::centred(look::aside), 16);
    } else if (block.kind == Kind::heading) {
      frame.paragraph(text, column, look::sized(look::heading, style.size * 1.25), 12);
    } else {
      if (block.kind == Kind::quote) column.cut_top(8);
      Rect inner = column;
      const double indent = block.kind == Kind::paragraph ? 0 : 40.0 * std::clamp(block.level, 1, 5);
      const Rect margin = inner.cut_left(indent);
      frame.text(block.marker, {margin.right() - 40, margin.y, 34, style.size * 1.25}, look::centred(style));
      frame.paragraph(block.kind == Kind::quote ? text.italic() : text, inner, style,
                      block.kind == Kind::item ? 10 : 22);
      if (block.kind == Kind::quote)
        frame.fill({margin.right() - 22, margin.y, 5, inner.y - margin.y - 22}, theme::gold);
      column.cut_top(inner.y - column.y);
    }
    offer_links(frame, column, block);
  }
}

Rect Story::show_picture(ui::Frame& frame, Rect area, const std::string& name, const std::string& caption) {
  area = pictures_.framed(frame, area, quest_, name);
  if (art::find_picture(name) != nullptr) return area;
  if (!ports::is_clip(name)) {
    const auto enlarge = [this, name] {
      app_.stage.push(std::make_unique<LargePicture>(app_.stage, pictures_, quest_, name));
    };
    frame.target({.id = fmt::format("picture-{}", ++pictures_shown_), .area = area, .on_tap = enlarge});
    if (!pictures_.fails(quest_, name))
      ui::emblem(frame, {area.right() - 56, area.y + 14, 42, 42}, Symbol::zoom, theme::dusk);
    return area;
  }
  const std::string id = fmt::format("clip-{}", ++clips_);
  if (pictures_.fails(quest_, name)) return area;
  const auto play = [this, name, caption] {
    auto file = pictures_.file(quest_, name);
    if (app_.stage.check(file))
      app_.stage.push(clip_screen(app_, caption.empty() ? tr("Watch") : caption, std::move(*file)));
  };
  frame.target({.id = id + "-still",
                .area = area,
                .on_tap_at = [play](Point) { play(); },
                .by_keys = "Enter on its button"});
  ui::button(frame, area.middle({92, 92}), {.id = id, .symbol = Symbol::play}, play);
  return area;
}

// A word in a line is too small for a finger, so each link has a button under its paragraph.
void Story::offer_links(ui::Frame& frame, Rect& column, const quest::Block& block) {
  std::string_view previous;
  for (const quest::Span& span : block.spans) {
    if (std::exchange(previous, span.link) == span.link) continue;
    const auto link = ports::WebLink::parse(span.link);
    if (!link) continue;
    Rect row = column.cut_top(56, 20);
    ui::button(frame, row, {.id = fmt::format("link-{}", ++links_), .tone = Tone::paper},
               [this, link = *link] { ask_to_open(app_, link); });
    row.cut_bottom(3);
    row.cut_right(20);
    frame.symbol(Symbol::link, row.cut_left(68).centre(), 24, theme::blue.darker(0.25));
    frame.text(link->address(), row.middle({row.w, 30}),
               {.size = 21, .color = theme::blue.darker(0.25), .shrink_to = 0.9});
  }
}

}  // namespace mythtrail::screens
