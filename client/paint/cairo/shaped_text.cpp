#include "client/paint/cairo/shaped_text.h"

#include <pango/pangocairo.h>

#include <algorithm>
#include <array>

#include "base/typeset.h"

namespace mythtrail::paint::backend {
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

void set_font(PangoLayout* layout, Font font) {
  PangoFontDescription* description =
      pango_font_description_from_string(font_names.at(static_cast<std::size_t>(font)));
  pango_font_description_set_absolute_size(description, TextScale::layout_size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
}

PangoAttribute* over(std::size_t begin, std::size_t end, PangoAttribute* attribute) {
  attribute->start_index = begin;
  attribute->end_index = end;
  return attribute;
}

void emphasise(PangoAttrList* attributes, const Text::Span& span) {
  const auto add = [&](PangoAttribute* attribute) {
    pango_attr_list_insert(attributes, over(span.begin, span.end, attribute));
  };
  if (span.emphasis.bold) add(pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (span.emphasis.italic) add(pango_attr_style_new(PANGO_STYLE_ITALIC));
  if (!span.emphasis.color) return;
  const auto part = [code = span.emphasis.color->code()](int shift) {
    return static_cast<guint16>((code >> shift & 0xFF) * 0x101);
  };
  add(pango_attr_foreground_new(part(24), part(16), part(8)));
  if (span.emphasis.color->a < 1) add(pango_attr_foreground_alpha_new(part(0)));
}

void set_look(PangoAttrList* attributes, const typeset::Stretch& stretch) {
  const auto add = [&](PangoAttribute* attribute) {
    pango_attr_list_insert(attributes, over(stretch.begin, stretch.end, attribute));
  };
  if (stretch.look.scale != 1) {
    add(pango_attr_scale_new(stretch.look.scale));
    add(pango_attr_rise_new(pango_units_from_double(stretch.look.rise * TextScale::layout_size)));
  }
  if (stretch.look.underlined) add(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
  if (stretch.look.struck) add(pango_attr_strikethrough_new(TRUE));
}

// Vollkorn's own figures hang below the line, and its own lines stand far apart.
void fit_heading(PangoAttrList* attributes, const std::string& text) {
  for (PangoAttribute* attribute : {pango_attr_font_features_new("lnum"), pango_attr_line_height_new(0.85)})
    pango_attr_list_insert(attributes, over(0, text.size(), attribute));
}

// These scripts have no italics, and their fonts ask for taller lines than boxes made for Lato have.
void fit_scripts(PangoAttrList* attributes, const char* text) {
  struct Fitting {
    PangoScript script;
    double line_height;  // As a share of the font's own.
  };
  constexpr std::array fittings{Fitting{PANGO_SCRIPT_ARABIC, 0.68}, Fitting{PANGO_SCRIPT_DEVANAGARI, 1},
                                Fitting{PANGO_SCRIPT_HAN, 0.88}};
  if (g_str_is_ascii(text)) return;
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
      pango_attr_list_change(attributes, over(start - text, end - text, attribute));
    }
  } while (pango_script_iter_next(runs.get()));
}

class PangoText final : public ShapedText {
 public:
  PangoText(const Text& text, const Typesetting& setting)
      : layout_(pango_layout_new(context()), g_object_unref), scale_(setting.size) {
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (setting.font == Font::heading) fit_heading(attributes, text.plain());
    for (const Text::Span& span : text.spans()) emphasise(attributes, span);
    for (const typeset::Stretch& stretch : typeset::stretches_of(text.plain())) set_look(attributes, stretch);
    fit_scripts(attributes, text.plain().c_str());
    pango_layout_set_text(pango(), text.plain().c_str(), -1);
    pango_layout_set_attributes(pango(), attributes);
    set_font(pango(), setting.font);

    constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
    pango_layout_set_alignment(pango(), alignments.at(static_cast<std::size_t>(setting.align)));
    pango_layout_set_spacing(pango(), scale_.units(setting.line_gap));
    if (setting.width) pango_layout_set_width(pango(), scale_.units(*setting.width));
    if (setting.break_words) pango_layout_set_wrap(pango(), PANGO_WRAP_WORD_CHAR);
    if (setting.height) {
      pango_layout_set_height(pango(), scale_.units(*setting.height));
      pango_layout_set_ellipsize(pango(), PANGO_ELLIPSIZE_END);
    }
  }

  [[nodiscard]] Rect extent() const override {
    PangoRectangle logical;
    pango_layout_get_extents(pango(), nullptr, &logical);
    return scale_.points(logical);
  }

  [[nodiscard]] Rect ink() const override {
    PangoRectangle touched;
    pango_layout_get_extents(pango(), &touched, nullptr);
    return scale_.points(touched);
  }

  [[nodiscard]] int line_count() const override { return pango_layout_get_line_count(pango()); }

  [[nodiscard]] std::vector<TextLine> lines() const override {
    std::vector<TextLine> all;
    const std::shared_ptr<PangoLayoutIter> line(pango_layout_get_iter(pango()), pango_layout_iter_free);
    do {
      PangoRectangle box;
      pango_layout_iter_get_line_extents(line.get(), nullptr, &box);
      all.push_back({static_cast<int>(all.size()), scale_.points(box),
                     scale_.points(pango_layout_iter_get_baseline(line.get()) - box.y)});
    } while (pango_layout_iter_next_line(line.get()));
    return all;
  }

  [[nodiscard]] bool is_cut_short() const override { return pango_layout_is_ellipsized(pango()); }

  [[nodiscard]] bool breaks_a_word() const override {
    const char* text = pango_layout_get_text(pango());
    int count = 0;
    const PangoLogAttr* letters = pango_layout_get_log_attrs_readonly(pango(), &count);
    for (const GSList* line = pango_layout_get_lines_readonly(pango())->next; line != nullptr;
         line = line->next) {
      const int start = static_cast<const PangoLayoutLine*>(line->data)->start_index;
      if (!letters[g_utf8_pointer_to_offset(text, text + start)].is_line_break) return true;
    }
    return false;
  }

  [[nodiscard]] bool has_unknown_letters() const override {
    return pango_layout_get_unknown_glyphs_count(pango()) > 0;
  }

  [[nodiscard]] PangoLayout* pango() const { return layout_.get(); }
  [[nodiscard]] TextScale scale() const { return scale_; }

 private:
  std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout_;
  TextScale scale_;
};

}  // namespace

// Cairo cannot scale by zero.
TextScale::TextScale(double size) : factor_(std::max(size, 0.1) / layout_size) {}

int TextScale::units(double points) const {
  constexpr double farthest = 1'000'000;  // Half of what Pango's integers hold.
  return pango_units_from_double(std::clamp(points / factor_, -farthest, farthest));
}

double TextScale::points(int units) const {
  return pango_units_to_double(units) * factor_;
}

Rect TextScale::points(PangoRectangle area) const {
  return {points(area.x), points(area.y), points(area.width), points(area.height)};
}

std::unique_ptr<ShapedText> shape_text(const Text& text, const Typesetting& setting) {
  return std::make_unique<PangoText>(text, setting);
}

PangoLayout* pango_of(const ShapedText& text) {
  return static_cast<const PangoText&>(text).pango();
}

TextScale scale_of(const ShapedText& text) {
  return static_cast<const PangoText&>(text).scale();
}

}  // namespace mythtrail::paint::backend
