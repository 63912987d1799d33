#include <gtest/gtest.h>

#include "client/paint/cairo/shaped_text.h"

namespace mythtrail::paint {
namespace {

TEST(WorldText, HasTheNamedFontsAndFitsTheBoxesOfLatinText) {
  for (const auto& [text, family] : {std::pair{"ليلى", "Noto Sans Arabic"},
                                     {"क्षत्रिय", "Noto Sans Devanagari"},
                                     {"小明的龙", "Noto Sans CJK SC"}}) {
    for (const Font font : {Font::body, Font::bold, Font::heavy, Font::heading}) {
      const TextLayout layout(Text(text).italic(), {.font = font}, {200, 28});
      EXPECT_EQ(layout.misfit(), Misfit::none) << text;
      const auto* run = static_cast<PangoLayoutRun*>(
          pango_layout_get_line_readonly(backend::pango_of(layout.shaped()), 0)->runs->data);
      g_autoptr(PangoFontDescription) used = pango_font_describe(run->item->analysis.font);
      EXPECT_STREQ(pango_font_description_get_family(used), family);
      EXPECT_EQ(pango_font_description_get_style(used), PANGO_STYLE_NORMAL);
      // Pango counts 72 points to 96 of the game's.
      EXPECT_GE(backend::scale_of(layout.shaped()).points(pango_font_description_get_size(used)),
                20 * 72 / 96)
          << text;
    }
  }
}

TEST(WorldText, GrowsInProportionToItsSize) {
  const Size usual = measure("Wolf pack", {.size = 20});
  for (const double size : {1.0, 13.5, 300.0}) {
    const Size scaled = measure("Wolf pack", {.size = size});
    EXPECT_NEAR(scaled.w, usual.w * size / 20, 0.01) << size;
    EXPECT_NEAR(scaled.h, usual.h * size / 20, 0.01) << size;
  }
  EXPECT_LT(measure("Wolf pack", {.size = 0}, 90'000).w, 1);
}

}  // namespace
}  // namespace mythtrail::paint
