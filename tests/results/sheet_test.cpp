#include <gmock/gmock.h>

#include <cmath>

#include "base/text.h"
#include "game/device/workshop/files/saving.h"
#include "game/posix/workshop/ports.h"
#include "game/rules/files/file_name.h"
#include "tests/results/readers.h"
#include "tests/support/results.h"

namespace mythtrail::test {
namespace {

using files::Sheet;

const Words awkward_texts = {
    "=1+1",     "+1+1",    "-1+1",   "@SUM(A1)",     " =1+1",    "\t=1+1",
    "a;=1+1;b", "a\n=1+1", "\"=1+1", "{=1+1}",       "<b>x</b>", "<r>x</r>",
    "&amp;",    "../x",    "007",    "a,\"b\";c\nd", "_x0041_",  "Zoë 🦊 ثعلب"};

Sheet sheet_of_texts(const Words& texts) {
  Sheet sheet{"Texts", {"Number", "=Text"}};
  for (const std::string& text : texts) sheet.rows.push_back({std::int64_t{-3}, text});
  return sheet;
}

TEST(Spreadsheets, XlsxKeepsEveryTextAsItWasTypedAndNumbersAsNumbers) {
  const Scratch folder;
  Sheet sheet = sheet_of_texts(awkward_texts);
  sheet.rows.push_back({2.5, std::nan("")});
  sheet.rows.push_back({std::string("a\0b\x1B\xFF\uFFFF", 8), std::string(40'000, 'x')});
  must(workshop::save_xlsx(posix::workshop_ports(), folder / "a.xlsx", {&sheet, 1}));

  Json expected = Json::array({Json::array({"Number", "=Text"})});
  for (const std::string& text : awkward_texts) expected.push_back({-3, text});
  expected.push_back({2.5, ""});
  expected.push_back({"a\uFFFDb\uFFFD\uFFFD\uFFFD", std::string(32'000, 'x') + "…"});
  EXPECT_EQ(read_xlsx(folder / "a.xlsx")["Texts"], expected);
}

TEST(Spreadsheets, NoCsvFieldIsAFormulaWhicheverSeparatorTheReaderExpects) {
  const Scratch folder;
  must(workshop::save_csv(posix::workshop_ports(), folder / "a.csv", sheet_of_texts(awkward_texts)));
  const Json rows = read_csv(folder / "a.csv");
  ASSERT_EQ(rows.size(), awkward_texts.size() + 1);
  for (std::size_t index = 0; index < awkward_texts.size(); ++index) {
    std::string text = rows[index + 1][1];
    std::erase(text, '\'');
    EXPECT_EQ(text, awkward_texts[index]);
    EXPECT_EQ(rows[index + 1][0], "-3");
  }
  for (const std::string separator : {",", ";", "\\t"}) {
    for (const Json& row : read_csv(folder / "a.csv", separator)) {
      for (const std::string field : row) {
        if (trimmed(field).starts_with("-3")) continue;  // The number, with whatever was not split off.
        EXPECT_THAT(std::string(trimmed(field)), ::testing::Not(::testing::ContainsRegex("^[=+@-]")));
      }
    }
  }
}

TEST(Spreadsheets, AnyNamesBecomeTabsThatExcelAllows) {
  const Scratch folder;
  std::vector<Sheet> sheets;
  const std::string lengthy = "Über den Fluss und in die Wälder hinein";
  for (const std::string& name : Words{"../x", "[a]:'b'", "", "History", "ÄPFEL", "äpfel", lengthy, lengthy})
    sheets.push_back({name, {"A"}});
  must(workshop::save_xlsx(posix::workshop_ports(), folder / "a.xlsx", sheets));
  Words tabs;
  const Json book = read_xlsx(folder / "a.xlsx");
  for (const auto& [name, rows] : book.items()) tabs.push_back(name);
  EXPECT_THAT(tabs, ::testing::UnorderedElementsAre("x", "_a_ _b_", "unnamed", "History (2)", "ÄPFEL",
                                                    "äpfel (2)", "Über den Fluss und in die Wäl",
                                                    "Über den Fluss und in die  (2)"));
}

TEST(Spreadsheets, ATableTooWideForXlsxIsRefusedAndTheOldFileStays) {
  const Scratch folder;
  const auto file = folder.write("a.xlsx", "yesterday");
  const Sheet wide{"Wide", Words(20'000, "A")};
  EXPECT_TRUE(fails(workshop::save_xlsx(posix::workshop_ports(), file, {&wide, 1}), ErrorCode::limit,
                    "Save it as CSV"));
  EXPECT_EQ(contents_of(file), "yesterday");
}

TEST(FileNames, StayInTheirFolderAndSuitAUsbStick) {
  const std::vector<std::pair<std::string, std::string>> names = {{"../x", "x.csv"},
                                                                  {"/etc/passwd", "etc passwd.csv"},
                                                                  {"..\\..\\x", "x.csv"},
                                                                  {"<b>4/b</b>", "b 4 b b.csv"},
                                                                  {"..", "unnamed.csv"},
                                                                  {"--help", "help.csv"},
                                                                  {"~/x. ", "x.csv"},
                                                                  {"=1+1", "=1+1.csv"},
                                                                  {"Nul.old", "_Nul.old.csv"},
                                                                  {"com1", "_com1.csv"},
                                                                  {"a\nb\xFF", "a b\uFFFD.csv"}};
  for (const auto& [typed, name] : names) EXPECT_EQ(files::file_name(typed, ".csv"), name);
  std::string foxes = "a";
  for (int count = 0; count < 100; ++count) foxes += "🦊";
  EXPECT_EQ(files::file_name(foxes, ""), foxes.substr(0, 117));
}

}  // namespace
}  // namespace mythtrail::test
