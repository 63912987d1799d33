#include <gmock/gmock.h>

#include "game/authoring/imports/quest_pack.h"
#include "tests/imports/habits.h"
#include "tests/support/results.h"

namespace mythtrail::imports {
namespace {

using test::fails;
using test::must;
using test::replaced;
using ::testing::ElementsAre;

const std::string walk_yaml = R"(# Keep this comment.
id: walk
title: A walk
map: town.map
stations:
  - id: gate
    type: info
    at: 47.0736, 15.4377
    text: |
      Look.
      ![Tor](./pictures/tür.jpg)
)";

const Archive walk_files = {{"quest.yaml", walk_yaml}, {"town.map", "streets"}, {"pictures/tür.jpg", "door"}};

Result<Bytes> from_walk_files(const std::string& name) {
  return walk_files.at(replaced(name, "./", ""));
}

bool every_name(std::string_view /*name*/) {
  return true;
}

TEST(QuestPack, BringsTheQuestAndWhatItNames) {
  const UnpackedQuest unpacked =
      must(unpack_quest(must(pack_quest(walk_yaml, "walk.yaml", from_walk_files))));
  EXPECT_EQ(unpacked.files, walk_files);
  EXPECT_EQ(unpacked.file.quest.title, "A walk");
}

TEST(QuestPack, AFolderZippedByHandOpensToo) {
  const UnpackedQuest unpacked = must(unpack_quest(must(zip({{"Walk/walk.YML", walk_yaml},
                                                             {"Walk/town.map", "streets"},
                                                             {"Walk\\pictures\\tür.jpg", "door"},
                                                             {"Walk/run.sh", "exit"},
                                                             {"__MACOSX/Walk/._walk.yml", "x"}}))));
  EXPECT_EQ(unpacked.file_name, "walk.YML");
  EXPECT_EQ(unpacked.files.size(), 3);
  EXPECT_THAT(unpacked.left_out, ElementsAre("Walk/run.sh"));
}

TEST(QuestPack, AnIncompleteOneIsRefused) {
  EXPECT_TRUE(fails(unpack_quest(must(zip({{"quest.yaml", walk_yaml}}))), ErrorCode::invalid,
                    "line 4: The picture or map \"town.map\" is missing"));
  EXPECT_TRUE(fails(unpack_quest(must(zip({{"a.txt", "x"}}))), ErrorCode::invalid, "no quest file"));
  EXPECT_TRUE(fails(unpack_quest(walk_yaml), ErrorCode::invalid, "not an exported quest"));
  const Bytes whole = must(zip(walk_files));
  EXPECT_TRUE(fails(unpack_quest(whole.substr(0, whole.size() - 30)), ErrorCode::damaged, "cut off"));
}

TEST(QuestFile, ReadsTheSameHoweverItWasSaved) {
  const quest::Quest clean = must(quest::read_quest_file(walk_yaml, "f", from_walk_files)).quest;
  std::vector<std::string> saved = test::as_people_save(replaced(walk_yaml, "Look.\n      ", "Look. "));
  saved.push_back(replaced(saved.front(), "47.0736, 15.4377", "47,0736; 15,4377"));
  saved.push_back(replaced(replaced(saved.front(), "title:", "Title:"), "type: info", "TYPE: Info"));
  quest::Quest expected = clean;
  expected.stations[0].text = replaced(clean.stations[0].text, "\n", " ");
  for (const std::string& yaml : saved)
    EXPECT_TRUE(must(quest::read_quest_file(yaml, "f", from_walk_files)).quest == expected) << yaml;
  EXPECT_TRUE(must(quest::read_quest_file(replaced(walk_yaml, "\n", "\r\n"), "f", from_walk_files)).quest ==
              clean);
}

TEST(Zip, ANameThatLeadsOutIsRefused) {
  for (const char* name : {"../x", "a/../../x", "..\\x", "/x", "C:x"})
    EXPECT_TRUE(fails(unzip(must(zip({{name, "x"}})), 100, every_name), ErrorCode::refused, "leads out"));
}

TEST(Zip, TheLimitHoldsForAllFilesTogetherAndForAFalseSize) {
  const Bytes two = must(zip({{"a", std::string(600, 'a')}, {"b", std::string(600, 'b')}}));
  EXPECT_EQ(must(unzip(two, 1200, every_name)).size(), 2);
  EXPECT_TRUE(fails(unzip(two, 1199, every_name), ErrorCode::limit, "unpacks to more"));

  // 600 is 0x258, and stands in the zip wherever it gives a size.
  const Bytes lying = replaced(two, std::string("\x58\x02\0\0", 4), std::string("\x08\0\0\0", 4));
  EXPECT_TRUE(fails(unzip(lying, 100, every_name), ErrorCode::damaged, "is damaged"));
}

}  // namespace
}  // namespace mythtrail::imports
