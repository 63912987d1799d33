// The layouts that pages share.
#include "client/screens/common/list_row.h"
#include "client/ui/proofreading.h"
#include "tests/client/ui/sketch.h"

namespace mythtrail::screens {
namespace {

class PageTest : public ui::StageTest {
 protected:
  PageTest() {
    stage.proofread();
    show("page", [this](ui::Frame& frame) {
      tabbed_panes(frame, ui::title_bar(frame, "Class 5b", [] {}), {.width = 560, .height = 600}, chosen,
                   {{"tab-members", "Members", Symbol::group}, [&](Rect area) { draw_members(frame, area); }},
                   {{"tab-chat", "Chat", Symbol::pencil}, [&](Rect area) { frame.mark("chat", area); }});
    });
  }

  void draw_members(ui::Frame& frame, Rect area) {
    const auto face = [&](Rect at) { ui::emblem(frame, at, Symbol::star, theme::blue); };
    const auto rows = [&](Rect& column) {
      list_row(frame, column,
               {.id = "mia",
                .on_tap = [] {},
                .picture = face,
                .name = "Mia",
                .aside = "Has done three stations, and is on the way to the old oak."});
      list_row(frame, column,
               {.id = "ben",
                .picture = face,
                .name = "Ben",
                .aside = "online",
                .buttons = {{{.id = "rename", .symbol = Symbol::pencil, .tone = Tone::navy}, [] {}}}});
      list_row(frame, column,
               {.id = "ada",
                .picture = face,
                .name = "Ada",
                .buttons = {{{"admit", "Let in"}, [] {}}, {{"refuse", "Turn away"}, [] {}}}});
    };
    ui::scrolling_with_foot(frame, sheet(frame, area), "members", scroll, {{{"invite", "Invite"}, [] {}}},
                            rows);
  }

  Rect area_of(std::string_view id) const { return stage.scene().find(id)->area; }

  std::size_t chosen = 0;
};

TEST_F(PageTest, FitsEverySizeWithEitherSizeOfText) {
  for (const bool large : {false, true}) {
    stage.set_comfort({.large_text = large});
    for (const ui::Viewport& viewport :
         {ui::Viewport{360, 640}, {640, 360}, {844, 390, 1, {0, 47, 21, 47}}, {1280, 720}, {800, 1280}}) {
      stage.resize(viewport);
      send({});
      EXPECT_THAT(ui::misfits_in(stage.scene()), ::testing::IsEmpty()) << viewport.width;
    }
  }
}

TEST_F(PageTest, PanesBecomeTabsOnlyOnAnUprightPhone) {
  stage.resize(640, 360);
  send({});
  EXPECT_TRUE(has("members") && has("chat") && !has("tab-chat"));
  stage.resize(360, 640);
  send({});
  EXPECT_FALSE(has("chat"));
  tap(area_of("tab-chat").centre());
  EXPECT_TRUE(has("chat") && !has("members"));
}

TEST_F(PageTest, ButtonsThatWouldCrowdARowsWordsGoBelowThem) {
  stage.resize(360, 640);
  send({});
  EXPECT_NEAR(area_of("rename").centre().y, area_of("ben").centre().y, 1);
  EXPECT_GT(area_of("admit").y, area_of("ada").y + 44);
}

}  // namespace
}  // namespace mythtrail::screens
