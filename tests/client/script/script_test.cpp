#include "client/script/script.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"

namespace mythtrail::script {
namespace {

TEST(Script, ReadsTheSameHoweverItWasSaved) {
  for (const std::string_view text :
       {"# Hello\ndrag a b\n\ntype Mia  #1\nkey page-up",
        "\xEF\xBB\xBF# Hello\r\n  Drag\tA  B \r\n\r\nTYPE Mia  #1\r\nkey Page-Up\r\n",
        "# Hello\rdrag a b\r\rtype Mia  #1\rkey page-up\r"}) {
    const std::vector<Step> steps = test::must(parse_script(text, "walk.txt")).steps;
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_THAT(steps[0].words, ::testing::ElementsAre("a", "b"));
    EXPECT_EQ(steps[1].text, "Mia  #1");
    EXPECT_EQ(steps[2].key, ui::Key::page_up);
    EXPECT_EQ(steps[2].line, 5);
  }
}

TEST(Script, AMistakeIsRefusedWithItsLineAndRemedy) {
  for (const auto& [line, words] : {std::pair{"click camp", "\"click\" is no step. The steps are: tap, drag"},
                                    {"drag a", "Write this step as `drag ID ID`"},
                                    {"until won press a", "Write this step as `until ID tap ID...`"},
                                    {"pinch map 0", "Give a factor from 0.05 to 20"},
                                    {"pinch map 2 nan", "Give degrees from -360 to 360"},
                                    {"insets 0 0 -1 0", "Give insets from 0 to 1000"},
                                    {"key f13", "\"f13\" is no key"},
                                    {"pad z", "\"z\" is no control"},
                                    {"pass 2s", "Give more than 0 and at most 3600 seconds"},
                                    {"wander 1e3", "Give whole numbers above 0"},
                                    {"pass nan", "Give more than 0"},
                                    {"type M\xE4x", "It is not UTF-8"}}) {
    EXPECT_TRUE(test::fails(parse_script(std::string("tap camp\n") + line, "walk.txt"), ErrorCode::invalid,
                            std::string("walk.txt, line 2: ") + words));
  }
}

}  // namespace
}  // namespace mythtrail::script
