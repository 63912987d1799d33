// Texts that do not fit, large text, high contrast and calm.
#include "client/paint/contrast.h"
#include "client/ui/proofreading.h"
#include "tests/client/ui/sketch.h"

namespace mythtrail::ui {
namespace {

using ::testing::ElementsAre;

TEST_F(StageTest, EveryKindOfMisfitIsToldEvenFromACachedPicture) {
  show("home", [this](Frame& frame) {
    frame.text("Shrinks a bit", {0, 0, 100, 26}, {});
    frame.text("Far too many words for this", {0, 50, 100, 26}, {});
    frame.text("Donaudampfschiff", {0, 100, 70, 90}, {});
    frame.text("Tall", {0, 200, 100, 8}, {});
    frame.text("\U0010FFF0", {0, 250, 100, 50}, {});
    add_button(frame, {0, 300, 90, 44}, "unabridged-and-endless-label");
  });
  for (int frame = 0; frame < 2; ++frame) {
    send({Key::home});
    EXPECT_THAT(misfits_in(stage.scene()),
                ElementsAre("home: cut short: \"Far too many words for this\"",
                            "home: broken inside a word: \"Donaudampfschiff\"", "home: spills out: \"Tall\"",
                            "home: no font has its letters: \"\U0010FFF0\"",
                            "home: cut short: \"unabridged-and-endless-label\""));
  }
}

TEST_F(StageTest, ProofreadingSeesWhatIsScrolledAwayAndWhatAColumnHasNoRoomFor) {
  show("home", [this](Frame& frame) {
    scrolling(frame, {0, 0, 100, 200}, "rows", scroll, [&](paint::Rect& column) {
      column.cut_top(900);
      frame.text("Far too many words for this", column.cut_top(26), {});
    });
    paint::Rect column{400, 0, 300, 20};
    for (const char* text : {"First", "Second"}) frame.paragraph(text, column, {});
  });
  stage.proofread();
  send({});
  EXPECT_THAT(misfits_in(stage.scene()),
              ElementsAre("home: cut short: \"Far too many words for this\"", "home: cut short: \"Second\""));
}

TEST_F(StageTest, LargeTextGrowsWhereThereIsRoomAndLosesNothingWhereThereIsNone) {
  show("home", [this](Frame& frame) {
    paint::Rect column{0, 0, 600, 200};
    frame.paragraph("A paragraph", column, {});
    frame.text("A label", {0, 200, 300, 50}, {});
    add_button(frame, {0, 300, 300, 60}, "Button", Tone::paper);
    field.draw(frame, {0, 400, 300, 56}, {.id = "field"});
    frame.text("Shrinks a bit", {0, 500, 85, 20}, {});
  });
  send({Typed{"Typed"}});
  const std::vector<ShownText> usual = stage.scene().written;
  stage.set_comfort({.large_text = true});
  send({});
  ASSERT_EQ(stage.scene().written.size(), 5U);
  for (int text = 0; text < 4; ++text)
    EXPECT_NEAR(stage.scene().written[text].area.w / usual[text].area.w, 1.3, 0.02) << usual[text].text;
  EXPECT_THAT(misfits_in(stage.scene()), ::testing::IsEmpty());
}

TEST_F(StageTest, WhileCalmAnAnimationIsOverAtOnceAndAsksForNoFrame) {
  double progress = 0;
  show("home", [&](Frame& frame) { progress = frame.progress(0, 5); });
  stage.set_comfort({.calm = true});
  send({});
  EXPECT_EQ(progress, 1);
  EXPECT_FALSE(stage.scene().redraw_at);
}

// Between the middle of a thick stroke and what lies just beside it.
double contrast_of_letter(paint::Color ink, paint::Color ground, bool high_contrast, bool as_span) {
  const paint::Image image(80, 80);
  paint::Canvas canvas(image);
  canvas.set_high_contrast(high_contrast);
  canvas.fill(paint::Path::rectangle({0, 0, 80, 80}), ground);
  canvas.text(as_span ? paint::Text("I").colored(ink) : paint::Text("I"), {0, 0, 80, 80},
              {.font = paint::Font::heavy,
               .size = 40,
               .color = as_span ? paint::theme::ink : ink,
               .align = paint::Align::centre});
  const auto at = [&](int x) { return paint::Color::rgb(image.pixels()[40 * 80 + x]); };
  return contrast_ratio(at(40), at(45));
}

TEST(HighContrast, TextOfAnyColourStandsAtSevenToOneOnAnyGround) {
  using namespace paint::theme;
  EXPECT_NEAR(contrast_ratio(paint::Color::rgb(0x595959), white), 7.0, 0.01);
  EXPECT_LT(contrast_of_letter(faded_ink, parchment, false, false), 7);
  constexpr std::array colors{white, navy,      dusk, mist, gold,  amber, parchment,
                              ink,   faded_ink, red,  blue, green, grey};
  for (const paint::Color ground : colors) {
    for (const paint::Color color : colors)
      EXPECT_GE(contrast_of_letter(color, ground, true, false), 7) << color.code() << " on " << ground.code();
    EXPECT_GE(contrast_of_letter(blue, ground, true, true), 7);
  }
}

}  // namespace
}  // namespace mythtrail::ui
