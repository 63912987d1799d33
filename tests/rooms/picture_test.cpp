// The picture of the rooms in docs/code.md against the build.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>
#include <utility>

#include "tests/support/scratch.h"

namespace mythtrail::test {
namespace {

using Arrows = std::set<std::pair<std::string, std::string>>;

std::vector<std::smatch> matches(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_iterator(text.begin(), text.end(), expression), std::sregex_iterator()};
}

// Each line is `folder --> folder & folder`.
Arrows drawn_arrows() {
  const std::string page = contents_of(std::filesystem::path(MYTHTRAIL_SOURCE_DIR) / "docs/code.md");
  Arrows arrows;
  for (const std::smatch& line : matches(page, R"((\S+) --> (.+))")) {
    const std::string ends = line[2];
    for (const std::smatch& end : matches(ends, "[^ &]+")) arrows.emplace(line[1], end[0]);
  }
  return arrows;
}

// A room belongs to the innermost drawn folder that it lies in.
Arrows built_arrows(const Arrows& drawn) {
  const auto rooms = std::filesystem::path(MYTHTRAIL_BINARY_DIR) / "rooms";
  const std::string owners = contents_of(rooms / "owners.cmake");
  std::map<std::string, std::string> boxes;
  for (const std::smatch& owner : matches(owners, R"re(([\w-]+)="([\w/]+))re")) {
    const std::string folder = owner[2];
    if (folder.starts_with("tests/") || folder.starts_with("examples/")) continue;
    std::string& box = boxes[owner[1]];
    for (const auto& [from, to] : drawn) {
      for (const std::string& it : {from, to}) {
        if (folder.starts_with(it) && folder[it.size()] == '/' && it.size() > box.size()) box = it;
      }
    }
    EXPECT_NE(box, "") << folder << " is not in the picture";
  }
  Arrows arrows;
  for (const auto& [room, box] : boxes) {
    if (box == "proto") continue;  // Generated, from nothing of ours.
    const std::string rules = contents_of(rooms / (room + ".cmake"));
    const std::string uses = matches(rules, R"(set\(uses (.*)\))").at(0)[1];
    for (const std::smatch& used : matches(uses, "[^ ;]+")) {
      if (boxes.contains(used[0]) && boxes.at(used[0]) != box) arrows.emplace(box, boxes.at(used[0]));
    }
  }
  return arrows;
}

Arrows with_all_that_follows(Arrows arrows) {
  for (std::size_t before = 0; std::exchange(before, arrows.size()) != arrows.size();) {
    for (const auto& [from, via] : arrows) {
      for (const auto& [start, to] : arrows) {
        if (start == via) arrows.emplace(from, to);
      }
    }
  }
  return arrows;
}

TEST(Rooms, ThePictureHasEveryUseAndNoOtherAndNoCycle) {
  const Arrows drawn = drawn_arrows();
  const Arrows built = built_arrows(drawn);
  const Arrows allowed = with_all_that_follows(drawn);
  ASSERT_FALSE(built.empty());
  for (const auto& [from, to] : built) EXPECT_TRUE(allowed.contains({from, to})) << from << " uses " << to;
  for (const auto& [from, to] : drawn)
    EXPECT_TRUE(built.contains({from, to})) << from << " does not use " << to;
  for (const auto& [from, to] : allowed) EXPECT_NE(from, to);
}

}  // namespace
}  // namespace mythtrail::test
