#include "client/paint/text.h"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "client/paint/caret.h"

namespace mythtrail::paint {
namespace {

// In the order of Font. A letter comes from the first family that has it, and else from any that is
// installed.
constexpr std::array font_names{
    "Lato, Noto Sans, Noto Sans Arabic, Noto Sans Devanagari, DejaVu Sans, Noto Sans CJK SC",
    "Lato, Noto Sans, Noto Sans Arabic, Noto Sans Devanagari, DejaVu Sans, Noto Sans CJK SC Bold",
    "Lato, Noto Sans, Noto Sans Arabic, Noto Sans Devanagari, DejaVu Sans, Noto Sans CJK SC Heavy",
    "Vollkorn, Noto Serif, Noto Sans Arabic, Noto Sans Devanagari, DejaVu Sans, Noto Sans CJK SC Bold",
    "Noto Sans Mono, Monospace Bold",
    "FontAwesome",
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

// These scripts have no italics, and their fonts ask for taller lines than boxes made for Lato have.
void fit_scripts(PangoLayout* layout) {
  struct Fitting {
    PangoScript script;
    double line_height;  // As a share of the font's own.
  };
  constexpr std::array fittings{Fitting{PANGO_SCRIPT_ARABIC, 0.68}, Fitting{PANGO_SCRIPT_DEVANAGARI, 1},
                                Fitting{PANGO_SCRIPT_HAN, 0.88}};
  const char* text = pango_layout_get_text(layout);
  if (g_str_is_ascii(text)) return;
  PangoAttrList* marked = pango_layout_get_attributes(layout);
  g_autoptr(PangoAttrList) attributes =
      marked != nullptr ? pango_attr_list_copy(marked) : pango_attr_list_new();
  const std::shared_ptr<PangoScriptIter> runs(pango_script_iter_new(text, -1), pango_script_iter_free);
  do {
    const char* start = nullptr;
    const char* end = nullptr;
    PangoScript script{};
    pango_script_iter_get_range(runs.get(), &start, &end, &script);
    const auto* fitting = std::ranges::find(fittings, script, &Fitting::script);
    if (fitting == fittings.end()) continue;
    for (PangoAttribute* attribute :
         {pango_attr_style_new(PANGO_STYLE_NORMAL), pango_attr_line_height_new(fitting->line_height)}) {
      attribute->start_index = start - text;
      attribute->end_index = end - text;
      pango_attr_list_change(attributes, attribute);
    }
  } while (pango_script_iter_next(runs.get()));
  pango_layout_set_attributes(layout, attributes);
}

bool breaks_a_word(PangoLayout* layout) {
  const char* text = pango_layout_get_text(layout);
  int count = 0;
  const PangoLogAttr* letters = pango_layout_get_log_attrs_readonly(layout, &count);
  for (const GSList* line = pango_layout_get_lines_readonly(layout)->next; line != nullptr;
       line = line->next) {
    const int start = static_cast<const PangoLayoutLine*>(line->data)->start_index;
    if (!letters[g_utf8_pointer_to_offset(text, text + start)].is_line_break) return true;
  }
  return false;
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

TextLayout::TextLayout(const Text& text, const TextStyle& style, Size box)
    : layout_(pango_layout_new(context()), g_object_unref), box_(box), letter_size_(style.size) {
  constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
  // Vollkorn's own figures hang below the line, and its own lines stand far apart.
  const bool heading = style.font == Font::heading;
  const std::string markup =
      heading ? fmt::format("<span font_features='lnum' line_height='0.85'>{}</span>", text.markup())
              : text.markup();
  pango_layout_set_markup(pango(), markup.c_str(), -1);
  fit_scripts(pango());
  pango_layout_set_alignment(pango(), alignments.at(static_cast<std::size_t>(style.align)));
  pango_layout_set_spacing(pango(), pango_units_from_double(style.size * style.leading));
  if (box.w < unbounded) pango_layout_set_width(pango(), pango_units_from_double(std::max(box.w, 1.0)));

  // Shrinking comes before breaking a word, and before leaving anything off.
  const auto too_large = [&] { return size().h > box.h + 1 || size().w > box.w + 1; };
  double share = 1;
  set_font(pango(), style.font, style.size);
  while (box.h < unbounded && share > style.shrink_to && too_large()) {
    share = std::max(style.shrink_to, share - 0.06);
    letter_size_ = style.size * share;
    set_font(pango(), style.font, letter_size_);
  }
  if (too_large()) {
    pango_layout_set_wrap(pango(), PANGO_WRAP_WORD_CHAR);
    if (box.h < unbounded) {
      pango_layout_set_height(pango(), pango_units_from_double(std::max(box.h, 0.0)));
      pango_layout_set_ellipsize(pango(), PANGO_ELLIPSIZE_END);
    }
  }

  // Pango mirrors the alignment of what runs from right to left. That suits running text, which has leading,
  // but a name belongs beside its picture.
  const bool is_label = style.leading == 0 && pango_layout_get_line_count(pango()) == 1;
  if (is_label && runs_leftwards(*this))
    pango_layout_set_alignment(pango(), alignments.at(2 - static_cast<std::size_t>(style.align)));
}

Size TextLayout::size() const {
  return extent().size();
}

Rect TextLayout::extent() const {
  PangoRectangle logical;
  pango_layout_get_extents(pango(), nullptr, &logical);
  return {pango_units_to_double(logical.x), pango_units_to_double(logical.y),
          pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
}

int TextLayout::line_count() const {
  return pango_layout_get_line_count(pango());
}

Misfit TextLayout::misfit() const {
  if (pango_layout_is_ellipsized(pango())) return Misfit::cut_short;
  if (breaks_a_word(pango())) return Misfit::broken_word;
  // A line has some air above and below its letters, which may stand out of the box unseen.
  const double air = size().h / pango_layout_get_line_count(pango()) / 4;
  if (size().h > box_.h + air || size().w > box_.w + 2) return Misfit::spills;
  return pango_layout_get_unknown_glyphs_count(pango()) > 0 ? Misfit::unknown_letters : Misfit::none;
}

Size measure(const Text& text, const TextStyle& style, double width) {
  return TextLayout(text, style, {width, TextLayout::unbounded}).size();
}

}  // namespace mythtrail::paint
