#include "client/paint/text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "client/paint/backend.h"
#include "client/paint/caret.h"

namespace mythtrail::paint {

Text::Text(std::string_view plain) : plain_(printable(plain)) {
  if (!empty()) add_span(plain_.size(), {});
}

Text Text::bold() const {
  return changed([](Emphasis& emphasis) { emphasis.bold = true; });
}

Text Text::italic() const {
  return changed([](Emphasis& emphasis) { emphasis.italic = true; });
}

Text Text::colored(Color color) const {
  return changed([&](Emphasis& emphasis) { emphasis.color = emphasis.color.value_or(color); });
}

Text Text::recolored(const std::function<Color(Color)>& change) const {
  return changed([&](Emphasis& emphasis) {
    if (emphasis.color) emphasis.color = change(*emphasis.color);
  });
}

Text& Text::operator+=(const Text& more) {
  // A copy, since `more` may be this text.
  for (const Span& span : std::vector(more.spans_)) add_span(span.end - span.begin, span.emphasis);
  plain_ += more.plain_;
  return *this;
}

std::string Text::key() const {
  std::string key;
  for (const auto& [begin, end, emphasis] : spans_) {
    key += std::to_string(end);
    if (emphasis.bold) key += '*';
    if (emphasis.italic) key += '/';
    if (emphasis.color) key += fmt::format("#{:x}", emphasis.color->code());
    key += ' ';
  }
  return key + ':' + plain_;
}

Text Text::changed(const std::function<void(Emphasis&)>& change) const {
  Text text;
  text.plain_ = plain_;
  for (Span span : spans_) {
    change(span.emphasis);
    text.add_span(span.end - span.begin, span.emphasis);
  }
  return text;
}

void Text::add_span(std::size_t bytes, const Emphasis& emphasis) {
  const std::size_t begin = spans_.empty() ? 0 : spans_.back().end;
  if (spans_.empty() || spans_.back().emphasis != emphasis) spans_.push_back({begin, begin, emphasis});
  spans_.back().end += bytes;
}

TextStyle TextStyle::enlarged() const {
  constexpr double growth = 1.3;
  constexpr double large_enough = 38;
  TextStyle style = *this;
  style.size = std::max(size, std::min(size * growth, large_enough));
  style.shrink_to *= size / style.size;
  return style;
}

std::string TextStyle::key() const {
  return fmt::format("{} {} {:x} {}{} {:x} {} {}", static_cast<int>(font), size, color.code(),
                     static_cast<int>(align), static_cast<int>(vertical), outline.code(), shrink_to, leading);
}

TextLayout::TextLayout(const Text& text, const TextStyle& style, Size box) : box_(box) {
  backend::Typesetting setting{
      .font = style.font, .size = style.size, .align = style.align, .line_gap = style.size * style.leading};
  if (box.w < unbounded) setting.width = std::max(box.w, 1.0);
  const auto shape = [&] { shaped_ = backend::shape_text(text, setting); };
  shape();

  // Shrinking comes before breaking a word, and before leaving anything off.
  const auto too_large = [&] { return size().h > box.h + 1 || size().w > box.w + 1; };
  for (double share = 1; box.h < unbounded && share > style.shrink_to && too_large();) {
    share = std::max(style.shrink_to, share - 0.06);
    setting.size = style.size * share;
    shape();
  }
  letter_size_ = setting.size;
  if (too_large()) {
    setting.break_words = true;
    if (box.h < unbounded) setting.height = std::max(box.h, 0.0);
    shape();
  }

  // What runs from right to left starts at the right. That suits running text, which has leading, but a name
  // belongs beside its picture.
  const bool is_label = style.leading == 0 && line_count() == 1;
  if (is_label && style.align != Align::centre && runs_leftwards(*this)) {
    setting.align = style.align == Align::start ? Align::end : Align::start;
    shape();
  }
}

Size TextLayout::size() const {
  return extent().size();
}

Rect TextLayout::extent() const {
  return shaped_->extent();
}

int TextLayout::line_count() const {
  return shaped_->line_count();
}

std::vector<TextLine> TextLayout::lines() const {
  return shaped_->lines();
}

Misfit TextLayout::misfit() const {
  if (shaped_->is_cut_short()) return Misfit::cut_short;
  if (shaped_->breaks_a_word()) return Misfit::broken_word;
  // A line has some air above and below its letters, which may stand out of the box unseen.
  const double air = size().h / line_count() / 4;
  if (size().h > box_.h + air || size().w > box_.w + 2) return Misfit::spills;
  return shaped_->has_unknown_letters() ? Misfit::unknown_letters : Misfit::none;
}

Size measure(const Text& text, const TextStyle& style, double width) {
  return TextLayout(text, style, {width, TextLayout::unbounded}).size();
}

}  // namespace mythtrail::paint
