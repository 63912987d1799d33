// Whatever could change a question is kept, noted or skipped.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/rng.h"
#include "game/authoring/imports/formulas/tex.h"
#include "game/authoring/imports/markup.h"
#include "game/authoring/imports/questions.h"
#include "game/rules/quest/style_tags.h"
#include "tests/imports/habits.h"
#include "tests/support/results.h"

namespace mythtrail::imports {
namespace {

using Outcomes = std::vector<std::pair<std::string, std::string>>;

// "ask | choices | answers" for each question, and the first words of each remark.
std::string outcome_of(const std::string& file, std::string_view name = "bank.txt",
                       std::string_view language = "en") {
  const Bank bank = test::must(read_questions(file, name, Pictures::leave_out, language));
  std::vector<std::string> lines;
  for (const auto& [question, category, line] : bank.questions) {
    lines.push_back(fmt::format("{} | {} | {}", question.ask, fmt::join(question.choices, "; "),
                                fmt::join(question.answers, "; ")));
    for (const auto& blank : question.blanks) lines.back() += fmt::format("[{}]", fmt::join(blank, "; "));
    if (question.tolerance > 0) lines.back() += fmt::format(" ±{}", question.tolerance);
    if (!question.shuffle) lines.back() += " (in order)";
  }
  for (const Remark& remark : bank.notes) lines.push_back("note: " + remark.why);
  for (const Remark& remark : bank.skipped) lines.push_back("skipped: " + remark.why);
  return test::replaced(fmt::format("{}", fmt::join(lines, "\n")), "\n\n", "¶");
}

// An expected outcome that ends in "…" may go on.
void expect_outcomes(const Outcomes& outcomes, std::string_view name = "bank.txt") {
  for (const auto& [file, expected] : outcomes) {
    if (expected.ends_with("…")) {
      EXPECT_THAT(outcome_of(file, name), testing::StartsWith(test::replaced(expected, "…", ""))) << file;
    } else {
      EXPECT_EQ(outcome_of(file, name), expected) << file;
    }
  }
}

std::string xml_question(std::string_view type, std::string_view html, std::string_view rest = "") {
  return fmt::format(
      R"(<quiz><question type="{}"><questiontext format="html"><text><![CDATA[{}]]></text></questiontext>{}</question></quiz>)",
      type, html, rest);
}

std::string xml_choices(std::string_view right, std::string_view wrong) {
  return fmt::format(R"(<answer fraction="100" format="html"><text><![CDATA[{}]]></text></answer>
<answer fraction="0" format="html"><text><![CDATA[{}]]></text></answer>)",
                     right, wrong);
}

TEST(Tex, SimpleFormulasBecomeALineThatIsNotAmbiguous) {
  for (const auto& [tex, line] :
       Outcomes{{R"(\frac{1}{2} + \frac34 - \dfrac{22}{7})", "½ + ¾ − ²²⁄₇"},
                {R"(2\frac{1}{2})", "2 ½"},
                {"{x^2}^3 + {(a+b)^2}^3 + {x_1}^2", "(x²)³ + ((a+b)²)³ + x₁²"},
                {R"(\sqrt{2}\frac{3}{17})", "(√2) ³⁄₁₇"},
                {R"(\frac{1}{2}^2)", "(½)²"},
                {R"(\frac{-b \pm \sqrt{b^2 - 4ac}}{2a})", "(−b ± √(b² − 4ac))/(2a)"},
                {R"(\frac{a}{b}c + 1 \div \frac{x}{2} + \frac{(a+b)}{c^2})", "(a/b)c + 1 ÷ (x/2) + (a+b)/c²"},
                {R"(\frac{\frac{a}{b}}{c})", "(a/b)/c"},
                {R"(2\sqrt{3} + \sqrt2x + \sqrt{2x} + \sqrt{x^2} + \frac{\sqrt3}{2})",
                 "2√3 + (√2)x + √(2x) + √(x²) + (√3)/2"},
                {R"(\sqrt[3]{8} + 2\sqrt[4]{x})", "∛8 + 2 ⁴√x"},
                {R"(2^{n + 1} x^23 e^{-x^2})", "2<sup>n+1</sup> x²3 e<sup>−x²</sup>"},
                {R"(v_\text{max} = 3{,}5\,\mathrm{m/s})", "v<sub>max</sub> = 3,5 m/s"},
                {R"({}^{14}C, 90^\circ, \pi r^2, 4\times 1, x\neq 0)", "¹⁴C, 90°, πr², 4 × 1, x ≠ 0"},
                {R"(\left(\sin x\right) \log_2 8 \in \{1, 2\} \subset \mathbb{N})",
                 "(sin x) log₂ 8 ∈ {1, 2} ⊂ ℕ"}}) {
    EXPECT_EQ(quest::with_marks_as_tags(line_of_tex(tex).value_or("none")), line) << tex;
  }
  for (const std::string& tex : std::vector<std::string>{
           R"(\vec{v})", R"(\overline{3})", R"(\begin{matrix}a&b\end{matrix})", R"(\frac{1})", "{a", "a}",
           "x^", "x^2^3", "a\\\\b", std::string(100'000, '{')})
    EXPECT_EQ(line_of_tex(tex), std::nullopt) << tex;
}

TEST(Html, KeepsWhatHasAMeaning) {
  for (
      const auto& [html, markdown] : Outcomes{
          {"<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> of 8", "½ of 8"},
          {"<m:math><m:semantics><m:mrow><m:msup><m:mi>x</m:mi><m:mi>a</m:mi></m:msup><m:mo>+</"
           "m:mo><m:mroot><m:mn>8</m:mn>"
           "<m:mn>3</m:mn></m:mroot></m:mrow><m:annotation>x^a</m:annotation></m:semantics></m:math>",
           "x<sup>a</sup> + ∛8"},
          {"«math "
           "xmlns=¨x¨»«msqrt»«mi»§#960;«/mi»«/msqrt»«mspace/»«mfenced»«mn»1«/mn»«mn»2«/mn»«/mfenced»«/math»",
           "(√π) (1, 2)"},
          {"2<sup>n+1</sup>, 101<SUB>2</SUB>, 1<sup>st</sup>, m<sup>2 </sup>x",
           "2<sup>n+1</sup>, 101₂, 1<sup>st</sup>, m² x"},
          {R"(<u>quick</u> <b>fox</b> <span style="text-decoration: line-through;">run</span>)",
           "<u>quick</u> **fox** <s>run</s>"},
          {R"(<b style="font-weight:normal">x<span style="vertical-align:super">2</span></b>)", "x²"},
          {"<ins><p>a</p><p>b<br>c</p></ins>", "<u>a</u>¶<u>b</u>¶<u>c</u>"},
          {"<u><p>a</p></u><p>b</p><STRIKE class=x><p>c</p></STRIKE><s><p>d</p></s>",
           "<u>a</u>¶b¶<s>c</s>¶<s>d</s>"},
          {"<b><p>a</p><p>b</p></b><i>c<br>d</i> e", "**a**¶**b**¶*c*¶*d* e"},
          {"<a href='https://example.org'><div>a</div></a>b", "[a](https://example.org)¶b"},
          {R"(<script type="math/tex">x^2</script><script>x</script> <tex>\pi</tex>)", "x² π"},
          {"Cost ($) and revenue ($)", "Cost ($) and revenue ($)"},
          {"Is '$' or '$' in $/kg or $?", "Is '$' or '$' in $/kg or $?"},
          {"un<b>believ</b>able", "un**believ**able"},
          {"It is <u>&nbsp; &nbsp; </u>.", "It is ___."},
          {"&lt;u&gt;a&lt;/u&gt; <code>$a$</code>", "\\<u>a\\</u> $a$"},
          {"Is x<3 or 1 < 2 in &Ccaron;esko?", "Is x<3 or 1 < 2 in Česko?"},
          {R"(\(x^2\), $$\pi$$, $y = 2x$, but $5 or $6, $5-$6 and 5$)",
           "x², π, y = 2x, but $5 or $6, $5-$6 and 5$"},
          {R"(<ol type="a"><li>one<li>two</ol><ol start="3" style="list-style-type: upper-roman"><li>x<li>y</ol>)",
           "a) one¶b) two¶III) x¶IV) y"},
          {"<ol><li>a<ol><li>b</ol><li>c</ol>", "1. a¶    1. b¶2. c"},
          {"<table><tr><td><td>b<tr><td>c<td>d</table>", "| b¶c | d"},
          {R"(a<span style="display: none">b</span> <q>c</q>)", "a “c”"}}) {
    const Converted converted = test::must(markdown_of_html(html));
    EXPECT_EQ(test::replaced(converted.markdown, "\n\n", "¶"), markdown) << html;
    EXPECT_THAT(converted.notes, testing::IsEmpty()) << html;
  }
}

TEST(Html, NamesWithDollarsAreNoFormula) {
  EXPECT_EQ(words_of(test::must(markdown_of_html("$_GET/$_POST, $a.$_b")).markdown), "$_GET/$_POST, $a.$_b");
}

TEST(Html, BlankLinesDoNotPileUp) {
  std::string html;
  for (int line = 0; line < 39'000; ++line) html += "<br> ";
  EXPECT_EQ(test::must(markdown_of_html(html + "<b>end</b>")).markdown, "**end**");
}

TEST(Html, NotesWhatItCannotKeep) {
  for (const auto& [html, note] :
       Outcomes{{R"(\(\vec{v}\))", "\\vec{v}"},
                {R"(\(\frac{1}<br>{2}\))", "TeX"},
                {"<math><mover><mi>v</mi><mo>→</mo></mover></math>", "mover"},
                {R"(<math><mfrac linethickness="0"><mn>5</mn><mn>2</mn></mfrac></math>)", "binom"},
                {R"html(The <span style="color: rgb(239, 69, 64)">red</span> word)html", "colours"},
                {R"(5 <font face="Symbol">m</font>m)", "symbols"},
                {"The <mark>marked</mark> word", "colours"}}) {
    EXPECT_THAT(test::must(markdown_of_html(html)).notes, testing::Contains(testing::HasSubstr(note)))
        << html;
  }
  EXPECT_THAT(test::must(markdown_of_html(R"(a <span style="color:#333">b</span>)")).notes,
              testing::IsEmpty());
}

TEST(Html, NoLetterIsLostAndNoMarkupShowsHoweverStylesAreNested) {
  const std::array pieces{"<u>", "</u>", "<sup>", "</sup>", "<b>", "</b>",
                          "<s>", "</s>", "<br>",  " ä ",    " ä ", " "};
  Rng rng = Rng::from("nested");
  for (int round = 0; round < 2000; ++round) {
    std::string html;
    for (int i = 0; i < 9; ++i) html += pieces.at(rng.below(pieces.size()));
    const std::string words = words_of(test::must(markdown_of_html(html)).markdown);
    ASSERT_EQ(std::ranges::count(words, '\xA4'), std::ranges::count(html, '\xA4')) << html;
    ASSERT_EQ(words.find_first_of("<>*\xE2\xEF"), std::string::npos) << html << " gives " << words;
  }
}

TEST(MoodleXml, ChoicesKeepTheirStyles) {
  expect_outcomes({
      {xml_question("multichoice", "Q", xml_choices("a <u>b</u>", "<u>a</u> b")),
       "Q | a <u>b</u>; <u>a</u> b | a <u>b</u>"},
      {xml_question("multichoice", "Q", xml_choices("10<sup>2</sup>", "102")), "Q | 10²; 102 | 10²"},
      {xml_question("multichoice", "Q", xml_choices("&lt;u&gt;a&lt;/u&gt;", "b")),
       "Q | \\<u>a\\</u>; b | \\<u>a\\</u>"},
      {xml_question("multichoice", "Q", xml_choices("<b>x</b> y", "c")),
       "Q | x y; c | x y\nnote: Its choices come without bold…"},
  });
}

TEST(MoodleXml, OfSeveralLanguagesTheQuestsOwnComes) {
  const std::string spans = xml_question(
      "multichoice",
      R"(<span lang="en" class="multilang">A <span>tree</span>?</span> <span class="multilang" lang="de">Ein Baum?</span>)",
      xml_choices("{mlang de,fr}Eiche{mlang}{mlang other}Oak{mlang}", "Rye"));
  EXPECT_THAT(
      outcome_of(spans),
      testing::StartsWith(
          "A tree? | Oak; Rye | Oak\nnote: It is written in several languages, and comes only in \"en\""));
  EXPECT_THAT(outcome_of(spans, "f", "de-AT"), testing::StartsWith("Ein Baum? | Eiche; Rye | Eiche\nnote"));
  EXPECT_THAT(outcome_of(spans, "f", "es"), testing::StartsWith("A tree? | Oak; Rye | Oak\nnote"));
  expect_outcomes(
      {{xml_question("cloze", "{mlang de}Der {1:SA:=Hund}{mlang}{mlang en}The {1:SA:=dog}{mlang}"),
        "The ___ |  | [dog]\nnote: It is written in several…"}});
}

TEST(MoodleXml, OneLanguageIsChosenForTheWholeText) {
  for (const char* between : {"</p><p>", "<br>", "&nbsp;"}) {
    const std::string file = xml_question(
        "multichoice", fmt::format("<p>{{mlang en}}Oak?{{mlang}}{}{{mlang de}}Eiche?{{mlang}}</p>", between),
        xml_choices("a", "b"));
    for (const auto& [language, ask] : Outcomes{{"en", "Oak?"}, {"de", "Eiche?"}, {"es", "Oak?"}})
      EXPECT_THAT(outcome_of(file, "f", language),
                  testing::StartsWith(ask + " | a; b | a\nnote: It is written in"));
  }
}

TEST(Gift, SignsThatCouldBeTextGetANote) {
  expect_outcomes({
      {"Q {=2H2 + O2 → 2H2O =O2 + 2H2 → 2H2O}", "skipped: \"Q\": There is nothing to match…"},
      {"Q {=2H2 + O2 → 2H2O =H2 + ½O2 → H2O}", "Q | 2H2 + O2; H2 + ½O2 | 2H2O; H2O\nnote: Its arrows…"},
      {"Q {=Yes#It is ~ 5 km ~No}", "Q | Yes; 5 km; No | Yes\nnote: A ~ inside a feedback…"},
      {"Q {\n=Yes#It is ~five\n~No\n}", "Q | Yes; five; No | Yes\nnote: A ~ inside a feedback…"},
      {"Q {=4#Right ~5#Wrong ~six}", "Q | 4; 5; six | 4"},
  });
}

TEST(MoodleXml, ChoicesThatNameOthersKeepTheirOrderOrGetANote) {
  const auto numbered = [](std::string_view numbering, std::string_view right) {
    return xml_question(
        "multichoice", "Q",
        fmt::format("<answernumbering>{}</answernumbering>{}", numbering, xml_choices(right, "x")));
  };
  expect_outcomes({
      {numbered("abc", "Both a and b"), "Q | Both a and b; x | Both a and b (in order)"},
      {numbered("abc", "1 and 2"), "Q | 1 and 2; x | 1 and 2"},
      {numbered("iii", "i and ii"),
       "Q | i and ii; x | i and ii (in order)\nnote: One of its choices names others…"},
  });
}

TEST(MoodleXml, GapsKeepTheirSigns) {
  expect_outcomes({
      {xml_question("cloze", "2 {1:MC:+~=*~-} 3 = 6 and 2 {1:MC:=+~*~-} 3 = 5"),
       "2 ___ 3 = 6 and 2 ___ 3 = 5¶(* / + / -) |  | [*][+]\nnote: Its choices are now blanks…"},
      {xml_question("cloze", R"({1:MC:=a\}~1\/2~\(\nu\)} at {1:2:3})"),
       "___ at {1:2:3} | a}; 1/2; ν | a} (in order)"},
      {xml_question("cloze", "{1:MCS:=a~b}"), "___ | a; b | a"},
      {xml_question("cloze", "{1:SAC:=Co~%0%CO}"), "___ |  | [Co]\nnote: Its answer now counts in capitals…"},
      {xml_question("cloze", "{1:SA:=a} {3:NM:=–2,5:0,1}"),
       "___ ___ |  | [a][-2,5] ±0.1\nnote: Its gaps had different weights…"},
      {xml_question("cloze", "{1:SA:=a"), "skipped: A { is not closed…"},
      {xml_question("essay", "Q", "<graderinfo><text>Key</text></graderinfo>"),
       "Q |  | \nnote: It comes without its template…"},
  });
}

TEST(Gift, AWordProcessorsSignsAreReadAsTheyWereMeant) {
  for (const char* arrow : {"→", "–>", "-->", "\uF0E0"}) {
    EXPECT_THAT(outcome_of(fmt::format("Match. {{=Oak {0} acorn =Beech {0} nut =Pine {0} cone}}", arrow)),
                testing::StartsWith("Match. | Oak; Beech; Pine | acorn; nut; cone"));
  }
  expect_outcomes({
      {"Q {=A → B -> yes =B → A -> no}", "Q | A → B; B → A | yes; no"},
      {"Q {=a → b =ab}", "Q |  | a → b; ab"},
      {"How cold is the cave? {#–5:1}", "How cold is the cave? |  | -5 ±1"},
      {"Q {#—3…−1}", "Q |  | -2 ±1"},
      {"Q {~%50%a ~%50%b ~%–100%c}", "Q | a; b; c | a; b"},
      {"One {\u00A0T}\n\u00A0\nTwo {\n\u00A0=\u00A0a\n\u200B~b}",
       "One | True; False | True (in order)\nTwo | a; b | a"},
      {"Q {=a ˜b}", "Q | a; b | a\nnote: A sign that looks like ~…"},
      {"Q {=about ∼5 ~b}", "Q | about ∼5; b | about ∼5"},
  });
}

TEST(Gift, AnswersMayShareALine) {
  expect_outcomes({
      {"Italy? {\n= Rome ~ Milan\n~ Turin ~ Naples\n}", "Italy? | Rome; Milan; Turin; Naples | Rome"},
      {"Spain? {\n~ Seville = Madrid\n~ Bilbao\n}", "Spain? | Seville; Madrid; Bilbao | Madrid"},
      {"Q {\n= a -> 1 = b -> 2\n= c -> 3\n}", "Q | a; b; c | 1; 2; 3"},
      {"Q {\n=4#As 2 + 2 = 4.\n~5\n}", "Q | 4; 5 | 4"},
      {"Q {\n=2 + 2 = 4\n~5\n}", "Q | 2 + 2 = 4; 5 | 2 + 2 = 4\nnote: An = inside a line…"},
  });
}

TEST(Gift, TheBracesOfTexMakeNoQuestionOfScraps) {
  expect_outcomes({
      {"::Halves:: What is $\\frac{6}{2}$? {\n~2\n=3\n~$\\frac{1}{3}$\n~$\\sqrt{6}$\n}\n\n"
       "::Lines:: What is the slope of $y = 2x$? {\n~$\\sqrt{2}$\n=2\n}\n",
       "What is ⁶⁄₂? | 2; 3; ⅓; √6 | 3\nWhat is the slope of y = 2x? | √2; 2 | 2"},
      {R"(Q {=\(x \neq 1\) ~$y = 2^{x}$})", "Q | x ≠ 1; y = 2<sup>x</sup> | x ≠ 1"},
      {R"([html]$$\\frac\{1\}\{2\} \= x$$ {=a ~b})", "½ = x | a; b | a"},
      {"Cost? {~$5 =10$}", "Cost? | $5; 10$ | 10$"},
      {"$$x^2 = {#4}$$", "x² = ___ |  | 4"},
      {"[markdown]*Is* $a^{b}$ \\[sic\\]? {=x ~y}", "*Is* a<sup>b</sup> \\[sic\\]? | x; y | x"},
      {"Two and two? {four}", "Two and two? |  | four\nnote: What stands in its braces…"},
  });
  for (const char* gift : {"What is \\frac{6}{2}? {\n~2\n=3\n}", "Q {\n=3\n~\\frac{1}{3}\n~\\sqrt{6}\n}",
                           "Is {a} in\nthe set? {T}", "Simplify \\sqrt{8}.", "Q {=a ~b}}"}) {
    const Bank bank = test::must(read_questions(gift, "f.gift"));
    EXPECT_TRUE(bank.questions.empty()) << gift;
    EXPECT_EQ(bank.skipped.size(), 1) << gift;
  }
}

TEST(Aiken, AWordProcessorsSignsAreReadAsTheyWereMeant) {
  const std::string bird = "Which is a bird? | Owl; Bat | Owl";
  expect_outcomes({
      {"Which is a bird?\nA. Owl\nB. Bat\nANSWER:\u00A0A\n", bird},
      {"Which is a bird?\n\u00A0(a)\tOwl\n\u200B(b)\u00A0Bat\n\u00A0\nANSWER\u202F: (a)\u00A0\n", bird},
      {"Which is a bird?\nA. Owl\nB. Bat\nANSWER: A) and B)\n", bird + "\nnote: Of the answer…"},
      {"Which is a bird?\nA. Owl\nB. Bat\nANSWER: A\nANSWER: B\n",
       "skipped: \"Which is a bird?\": It has two ANSWER…"},
      {"H<sub>2</sub>O is $\\frac{2}{3}$ what?\nA. <u>H</u>\nB. O\nANSWER: A\n",
       "H₂O is ⅔ what? | <u>H</u>; O | <u>H</u>"},
      {"Underlined?\nA. <u>a</u>\nB. <b>a</b>\nANSWER: A\n",
       "Underlined? | \\<u>a\\</u>; <b>a</b> | \\<u>a\\</u>"},
  });
}

}  // namespace
}  // namespace mythtrail::imports
