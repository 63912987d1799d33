#include "client/paint/text.h"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <array>

#include "base/text.h"

namespace mythtrail::paint {
namespace {

// In the order of Font.
constexpr std::array font_names{
    "Lato, Noto Sans",           "Lato, Noto Sans Bold",           "Lato, Noto Sans Heavy",
    "Vollkorn, Noto Serif Bold", "Noto Sans Mono, Monospace Bold", "FontAwesome",
};

// Without hinting, text breaks at the same words at every scale.
PangoContext* context() {
  thread_local const std::shared_ptr<PangoContext> shared = [] {
    PangoContext* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(made, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(made, FALSE);
    return std::shared_ptr<PangoContext>(made, g_object_unref);
  }();
  return shared.get();
}

void set_font(PangoLayout* layout, Font font, double size) {
  PangoFontDescription* description =
      pango_font_description_from_string(font_names.at(static_cast<std::size_t>(font)));
  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
}

std::size_t step_cursor(PangoLayout* layout, std::size_t byte, int direction) {
  const char* text = pango_layout_get_text(layout);
  int positions = 0;
  const PangoLogAttr* attributes = pango_layout_get_log_attrs_readonly(layout, &positions);
  for (glong at = g_utf8_pointer_to_offset(text, text + byte) + direction; at >= 0 && at < positions;
       at += direction) {
    if (attributes[at].is_cursor_position) return g_utf8_offset_to_pointer(text, at) - text;
  }
  return byte;
}

}  // namespace

Text::Text(std::string_view plain) : plain_(printable(plain)) {
  g_autofree gchar* escaped = g_markup_escape_text(plain_.c_str(), -1);
  markup_ = escaped;
}

Text Text::bold() const {
  return wrapped("weight='bold'");
}

Text Text::italic() const {
  return wrapped("style='italic'");
}

Text Text::colored(Color color) const {
  return wrapped(fmt::format("color='#{:08X}'", color.code()));
}

Text& Text::operator+=(const Text& more) {
  plain_ += more.plain_;
  markup_ += more.markup_;
  return *this;
}

Text Text::wrapped(std::string_view attributes) const {
  Text text = *this;
  text.markup_ = fmt::format("<span {}>{}</span>", attributes, markup_);
  return text;
}

std::string TextStyle::key() const {
  return fmt::format("{} {} {:x} {}{} {:x} {} {}", static_cast<int>(font), size, color.code(),
                     static_cast<int>(align), static_cast<int>(vertical), outline.code(), shrink_to, leading);
}

TextLayout::TextLayout(const Text& text, const TextStyle& style, Size box)
    : layout_(pango_layout_new(context()), g_object_unref) {
  constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
  // Vollkorn's own figures hang below the line, and its own lines stand far apart.
  const bool heading = style.font == Font::heading;
  const std::string markup =
      heading ? fmt::format("<span font_features='lnum' line_height='0.85'>{}</span>", text.markup())
              : text.markup();
  pango_layout_set_markup(pango(), markup.c_str(), -1);
  pango_layout_set_alignment(pango(), alignments.at(static_cast<std::size_t>(style.align)));
  pango_layout_set_spacing(pango(), pango_units_from_double(style.size * style.leading));
  if (box.w < unbounded) pango_layout_set_width(pango(), pango_units_from_double(std::max(box.w, 1.0)));

  // Shrinking comes before breaking a word, and before leaving anything off.
  const auto too_large = [&] { return size().h > box.h + 1 || size().w > box.w + 1; };
  double share = 1;
  set_font(pango(), style.font, style.size);
  while (box.h < unbounded && share > style.shrink_to && too_large()) {
    share = std::max(style.shrink_to, share - 0.06);
    set_font(pango(), style.font, style.size * share);
  }
  if (!too_large()) return;
  pango_layout_set_wrap(pango(), PANGO_WRAP_WORD_CHAR);
  if (box.h >= unbounded) return;
  pango_layout_set_height(pango(), pango_units_from_double(std::max(box.h, 0.0)));
  pango_layout_set_ellipsize(pango(), PANGO_ELLIPSIZE_END);
}

Size TextLayout::size() const {
  PangoRectangle logical;
  pango_layout_get_extents(pango(), nullptr, &logical);
  return {pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
}

double TextLayout::cursor_x(std::size_t byte) const {
  PangoRectangle strong;
  pango_layout_get_cursor_pos(pango(), static_cast<int>(byte), &strong, nullptr);
  return pango_units_to_double(strong.x);
}

std::size_t TextLayout::byte_at(Point point) const {
  int byte = 0;
  int trailing = 0;
  pango_layout_xy_to_index(pango(), pango_units_from_double(point.x), pango_units_from_double(point.y), &byte,
                           &trailing);
  const char* text = pango_layout_get_text(pango());
  return g_utf8_offset_to_pointer(text + byte, trailing) - text;
}

std::size_t TextLayout::previous_letter(std::size_t byte) const {
  return step_cursor(pango(), byte, -1);
}

std::size_t TextLayout::next_letter(std::size_t byte) const {
  return step_cursor(pango(), byte, 1);
}

Size measure(const Text& text, const TextStyle& style, double width) {
  return TextLayout(text, style, {width, TextLayout::unbounded}).size();
}

}  // namespace mythtrail::paint
