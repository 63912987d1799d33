// Subscripts, superscripts, lines and entities in a quest's texts.
#include "game/rules/quest/style_tags.h"

#include <gmock/gmock.h>

#include "game/rules/quest/codec.h"
#include "game/rules/quest/markdown.h"
#include "game/rules/quest/typed_answer.h"
#include "proto/game/quest.pb.h"
#include "tests/quest/quests.h"

namespace mythtrail::quest {
namespace {

std::string in_plain_signs(std::string_view markdown) {
  return typeset::plain(plain_text(parse_markdown(markdown)));
}

TEST(Markdown, EntitiesHaveTheirNames) {
  EXPECT_EQ(in_plain_signs("M&uuml;hle 5&deg; &Ccaron;esko &frac12; &lt;&quot;&amp;&apos; &mill;"),
            "Mühle 5° Česko ½ <\"&' &mill;");
  EXPECT_EQ(parse_markdown("![](m&uuml;hle.png)").at(0).picture, "mühle.png");
  EXPECT_EQ(in_plain_signs("`&uuml;` \\&uuml;"), "&uuml; &uuml;");
}

TEST(StyleTags, APairIsAStyleInMarkdownAndInALine) {
  for (const auto& [typed, shown] : std::vector<std::pair<std::string, std::string>>{
           {"H<sub>2</sub>O and 2<sup>x+1</sup>", "H₂O and 2^(x+1)"},
           {"<u>a <s>b</s></u>", "_a ~~b~~_"},
           {"Is it <u> or <s>? x<sup>2</sup>", "Is it <u> or <s>? x²"},
           {"<u></u> </sub> <U>a</U> <b>a</b>", "<u></u> </sub> <U>a</U> <b>a</b>"},
           {"\\<u>a</u>", "<u>a</u>"}}) {
    EXPECT_EQ(in_plain_signs(typed), shown);
    EXPECT_EQ(typeset::plain(styled_line(typed)), shown);
  }
}

TEST(StyleTags, APairSpansEmphasisButNeitherCodeNorParagraphs) {
  EXPECT_EQ(in_plain_signs("<u>a **b** c</u>"), "_a b c_");
  EXPECT_EQ(in_plain_signs("`<u>a</u>` &lt;u>a&lt;/u>"), "<u>a</u> <u>a</u>");
  EXPECT_EQ(in_plain_signs("<u>a\n\nb</u>"), "<u>a\nb</u>");
}

TEST(StyleTags, AStyledAnswerCanBeTyped) {
  using Cases = std::vector<std::pair<std::string, std::string>>;
  for (const auto& [key, typed] : Cases{{"H<sub>2</sub>O", "h2o"},
                                        {"H<sub>2</sub>O", "H₂O"},
                                        {"H₂O", "H2O"},
                                        {"x<sup>2</sup>", "x^2"},
                                        {"5 m²", "5m2"},
                                        {"10<sup>-3</sup>", "10^-3"},
                                        {"10⁻³", "10^(-3)"},
                                        {"10^3", "10³"},
                                        {"2<sup>n+1</sup>", "2^(n + 1)"},
                                        {"Ca²⁺", "Ca2+"},
                                        {"NH4⁺", "NH4+"},
                                        {"SO4²⁻", "SO42-"},
                                        {"SO₄²⁻", "SO4²⁻"},
                                        {"H2O", "H₂O"},
                                        {"2<sup>a</sup>", "2^a"},
                                        {"2ˣ⁺¹", "2^(x+1)"},
                                        {"eˣ", "e^x"},
                                        {"1ˢᵗ", "1st"},
                                        {"2ª", "2a"},
                                        {"M<sup>me</sup> Curie", "Mme Curie"},
                                        {"101<sub>2</sub>", "101_2"},
                                        {"101<sub>2</sub>", "101₂"},
                                        {"x₁", "x_1"},
                                        {"2½", "2 1/2"},
                                        {"2³⁄₁₇", "2 3/17"},
                                        {"5 m2", "5 m²"},
                                        {"1<sup>o</sup>", "1o"},
                                        {"1<sup>a</sup>", "1ª"},
                                        {"12.5 m<sup>2</sup>", "12,5 m2"},
                                        {"12.5 m<sup>2</sup>", "12,5 m^2"},
                                        {"12.5 m²", "12,5 m^2"},
                                        {"9.8 m/s^2", "9,8 m/s²"},
                                        {"1<sup>st</sup>", "1st"},
                                        {"½", "1/2"},
                                        {"2 ³⁄₁₇", "2 3/17"},
                                        {"<u>fox</u>", "fox"},
                                        {"\\<u>a\\</u>", "<u>a</u>"}}) {
    EXPECT_TRUE(typed_matches(key, typed, 0, "en")) << key << " " << typed;
    EXPECT_TRUE(typed_matches(key, key, 0, "en")) << key;
  }
  for (const auto& [key, typed] : Cases{{"10<sup>3</sup>", "103"},
                                        {"10³", "103"},
                                        {"2<sup>a</sup>", "2a"},
                                        {"2<sup>e</sup>", "2e"},
                                        {"2ˣ", "2x"},
                                        {"2x", "2ˣ"},
                                        {"2", "2^x"},
                                        {"x<sup>y</sup>", "xy"},
                                        {"xn", "xⁿ"},
                                        {"x<sup>-1</sup>", "x-1"},
                                        {"101<sub>2</sub>", "1012"},
                                        {"101₂", "1012"},
                                        {"1012", "101₂"},
                                        {"2½", "21/2"},
                                        {"2³⁄₁₇", "23/17"},
                                        {"2ⁿ⁺¹", "2^n+1"},
                                        {"x²", "x₂"},
                                        {"H₂O", "H²O"},
                                        {"32", "3²"},
                                        {"3", "3^2"},
                                        {"x<sup>n+1</sup>", "xn+1"},
                                        {"12.5 m<sup>2</sup>", "12,5 m^3"},
                                        {"\\<u>a\\</u>", "a"}})
    EXPECT_FALSE(typed_matches(key, typed, 0, "en")) << key << " " << typed;
  EXPECT_FALSE(is_slip({.answers = {"10³"}}, {"10^3"}, "en"));
}

TEST(StyleTags, ARaisedEIsAnEndingWhereOrdinalsHaveIt) {
  EXPECT_TRUE(typed_matches("19<sup>e</sup>", "19e", 0, "fr"));
  EXPECT_TRUE(typed_matches("XIX<sup>e</sup> siècle", "XIXe siècle", 0, "fr-CA"));
  EXPECT_FALSE(typed_matches("2<sup>a</sup>", "2a", 0, "es"));
}

TEST(StyleTags, APowerIsNotTheSameAnswerAsItsDigits) {
  const Question question{.answers = {"1000"}};
  EXPECT_FALSE(is_same_answer(question, {"10³"}, {"103"}));
  EXPECT_TRUE(is_same_answer(question, {"10³"}, {"10^3"}));
  EXPECT_TRUE(is_same_answer(question, {"5 m²"}, {"5 m2"}));
  EXPECT_FALSE(is_same_answer(question, {"x²"}, {"x₂"}));
  EXPECT_FALSE(is_same_answer(question, {"xy"}, {"xʸ"}));
  EXPECT_NE(comparable("x²"), comparable("x₂"));
}

TEST(StyleTags, APlayersOpinionHasNoStyles) {
  EXPECT_EQ(opinion_in({}, {typeset::marked(typeset::Style::struck, "fun")}), "fun");
}

TEST(StyleTags, AChoiceIsNamedAsATerminalShowsIt) {
  const std::vector<std::string> choices{"<u>a</u> b", "a <u>b</u>", "CO<sub>2</sub>"};
  EXPECT_EQ(find_choice(choices, "a _b_"), &choices[1]);
  EXPECT_EQ(find_choice(choices, "co2"), &choices[2]);
  const std::vector<std::string> powers{"x²", "y"};
  EXPECT_EQ(find_choice(powers, "X²"), powers.data());
  EXPECT_EQ(find_choice(powers, "x₂"), nullptr);
}

TEST(StyleTags, AreTextInAQuestThatWasStoredBeforeThem) {
  const Quest quest = test::quest_from(
      test::edited(R"("When?", choices: [1460, 1560], answer: 1560)",
                   R"("What does <u>Hi</u> do?", choices: [<u>a</u>, <s>a</s>], answer: <s>a</s>)"));
  pb::Quest message;
  encode(quest, message);
  EXPECT_EQ(test::must(decode(message)), quest);

  message.clear_has_style_tags();
  const Quest old = test::must(decode(message));
  const Question& question = questions_of(old.stations[1])[0];
  EXPECT_EQ(in_plain_signs(question.ask), "What does <\u2060u>Hi<\u2060/u> do?");
  EXPECT_EQ(styled_line(question.choices[0]), question.choices[0]);
  EXPECT_TRUE(is_right(question, {"<s>a</s>"}, "en"));
  EXPECT_FALSE(is_right(question, {"<u>a</u>"}, "en"));
}

TEST(Markdown, EntitiesAreTextInAQuestThatWasStoredBeforeThem) {
  Quest quest = test::quest_from(test::clock_quest);
  quest.description = "5 &euro; &amp; `&euro;` [a](https://example.org/?a&copy;)";
  pb::Quest message;
  encode(quest, message);
  EXPECT_EQ(in_plain_signs(test::must(decode(message)).description), "5 € & &euro; a");

  message.clear_has_style_tags();
  const Quest old = test::must(decode(message));
  EXPECT_EQ(in_plain_signs(old.description), "5 &\u2060euro; & &\u2060euro; a");
  EXPECT_EQ(parse_markdown(old.description).at(0).spans.back().link, "https://example.org/?a&copy;");
}

}  // namespace
}  // namespace mythtrail::quest
