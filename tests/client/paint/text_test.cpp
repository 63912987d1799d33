#include <gtest/gtest.h>

#include <set>

#include "client/paint/canvas.h"

namespace mythtrail::paint {
namespace {

TEST(Text, EmphasisAddsUpAndTheInnerColourStays) {
  const Text text = (Text("é").bold().colored(theme::red) + "" + "b" + "c").italic().colored(theme::blue);
  ASSERT_EQ(text.spans().size(), 2U);
  EXPECT_EQ(text.spans()[0].emphasis, (Emphasis{true, true, theme::red}));
  EXPECT_EQ(text.spans()[1].emphasis, (Emphasis{false, true, theme::blue}));
  EXPECT_EQ(text.plain().substr(text.spans()[1].begin), "bc");
  EXPECT_EQ(text.spans()[1].end, text.plain().size());
}

TEST(Text, KeysDifferJustWhereLooksDo) {
  const Text ab = "ab";
  const std::vector<Text> texts{{},
                                ab,
                                ab.key(),
                                ab.bold(),
                                ab.italic(),
                                Text("a").bold() + "b",
                                Text("a") + Text("b").bold(),
                                ab.colored(theme::red),
                                ab.colored(theme::red.alpha(0.5))};
  std::set<std::string> keys;
  for (const Text& text : texts) EXPECT_TRUE(keys.insert(text.key()).second) << text.key();
  EXPECT_EQ((Text("a").bold() + Text("b").bold()).key(), ab.bold().key());
}

TEST(Text, ASpanIsPaintedInItsOwnColour) {
  const Image image(200, 80);
  Canvas(image).text(Text("H").colored({1, 0, 0}) + "H", {0, 0, 200, 80}, {.size = 60, .color = {0, 0, 1}});
  const std::span pixels = image.pixels();
  const auto red = std::ranges::find(pixels, 0xFFFF0000);
  const auto blue = std::ranges::find(pixels, 0xFF0000FF);
  EXPECT_TRUE(red < blue && blue < pixels.end());
}

}  // namespace
}  // namespace mythtrail::paint
