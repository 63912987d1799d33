#include "game/rules/files/document.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"

namespace mythtrail::files {
namespace {

using ::testing::HasSubstr;

// What is said about a file that should hold a title and perhaps a radius.
std::string complaints_about(std::string_view bytes) {
  Document document(bytes);
  const Fields fields = document.root().fields({"title", "radius"});
  static_cast<void>(fields.required("title").text());
  static_cast<void>(fields["radius"].integer(1, 5000));
  const Result<> verdict = document.faults().verdict("f.yaml");
  return verdict ? "" : verdict.error().message;
}

TEST(Document, KeepsTextAsItWasTyped) {
  Document document("[No, 007, 1.50, null, ~, ' padded ', 12:30]");
  std::vector<std::string> texts;
  for (const Value& item : document.root().items()) texts.push_back(item.text());
  EXPECT_THAT(texts, ::testing::ElementsAre("No", "007", "1.50", "null", "~", "padded", "12:30"));
}

TEST(Document, ReadsKeysNumbersAndFlagsAsPeopleWriteThem) {
  Document document("\uFEFF---\r\nLower Attack: +2\r\n\r\nSHARE: 2,5\r\nis-open: Yes\r\n...\r\n");
  const Fields fields = document.root().fields({"lower_attack", "share", "is_open"});
  EXPECT_EQ(fields["lower_attack"].integer(0, 9), 2);
  EXPECT_EQ(fields["share"].number(), 2.5);
  EXPECT_EQ(fields["is_open"].flag(), true);
  EXPECT_TRUE(document.faults().empty());
}

TEST(Document, TakesAnyLineEnd) {
  for (const char* end : {"\n", "\r\n", "\r"}) {
    EXPECT_THAT(complaints_about(fmt::format("title: a{0}{0}radius: 0{0}", end)),
                HasSubstr("line 3: \"radius\""));
  }
}

TEST(Document, NamesTheLineAndTheCauseOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "f.yaml: The file is empty"},
      {"radius: 3", "line 1: The key \"title\" is missing"},
      {"title:\n", "has no value"},
      {"title: a\nraduis: 3", "line 2: The key \"raduis\" is unknown. Did you mean \"radius\"?"},
      {"title: a\nTitle: b", "line 2: The key \"Title\" is already given on line 1"},
      {"title: a\nradius: 1,000", "line 2: \"radius\" cannot be \"1,000\""},
      {"title: a\nradius: 2.5", "whole number from 1 to 5000"},
      {"title: a\nradius: nan", "whole number"},
      {R"(title: "a\_b")", "line 1: A backslash has a meaning"},
      {"title: [a, b]", "reads as a list"},
      {"title: Stop: look", "line 1: A text holds a colon"},
      {"title: 'open", "never closed"},
      {"title: !wow", "begins with !"},
      {"title: caf\xE9", "not saved as UTF-8"},
      {"title: a\n---\ntitle: b", "second document"},
      {"title: &a [*a]", "inside the very thing"},
      {"```yaml\ntitle: a\n```", "line 1: This line of backticks"},
      {"title:\n\t- a\n\t- b", "line 2: This line is indented with a tab"},
      {"title:\u00A0a\nradius: 3", "line 1: This line has a no-break space"},
      {"title: a\u00A0b\nradius: 3: 4", "line 2: A text holds a colon"},
      {", title: a", "stray comma"},
  };
  for (const auto& [bytes, words] : cases) EXPECT_THAT(complaints_about(bytes), HasSubstr(words)) << bytes;
  EXPECT_EQ(complaints_about("title: a\nradius: 30"), "");
}

TEST(Document, WarnsOfATextThatAHashCutsShort) {
  Document document("title: Room #3\nradius: 4 # metres");
  EXPECT_THAT(document.warnings().lines("f"),
              ::testing::ElementsAre(HasSubstr("line 1: The text ends after \"Room\"")));
}

TEST(Document, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(complaints_about(std::string(max_document_bytes + 1, ' ')), HasSubstr("larger than 2 MiB"));
  EXPECT_THAT(complaints_about("title: " + std::string(100, '[') + std::string(100, ']')),
              HasSubstr("nested"));
  EXPECT_THAT(complaints_about(std::string(max_document_bytes, '[')), HasSubstr("more than 400000 brackets"));
  std::string doubling = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) doubling += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(complaints_about(doubling), HasSubstr("aliases written out"));
}

TEST(Document, KeepsAHundredFaultsAndCountsTheRest) {
  std::string bytes = "title: a\n";
  for (int i = 0; i < 130; ++i) bytes += fmt::format("key{}: 1\n", i);
  EXPECT_THAT(complaints_about(bytes), HasSubstr("There are 30 more faults"));
}

TEST(Document, MessagesHoldNoControlCharacters) {
  EXPECT_THAT(complaints_about("title: a\n\"\\e[2J\": 1"), HasSubstr("\"\uFFFD[2J\" is unknown"));
}

}  // namespace
}  // namespace mythtrail::files
