// A small town, and a quest in it whose words look like formulas, markup and paths.
#pragma once

#include "tests/e2e/support/cli.h"
#include "tests/map/survey.h"

namespace mythtrail::test {

inline std::string town_objects() {
  Survey survey;
  survey.way({{-300, -20}, {300, -20}}, "highway=residential|name=Long Street");
  survey.way(square(0, 100, 200), "leisure=park");
  return fmt::format("{}", fmt::join(survey.objects, ""));
}

// As Overpass frames its answers.
inline std::string town_file(std::string_view ending = "") {
  return fmt::format(
      "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6' generator='Overpass API'>\n"
      "<note>Under ODbL.</note>\n<meta osm_base='2024-01-01T00:00:00Z'/>\n{}{}</osm>\n",
      town_objects(), ending);
}

inline const std::string town_quest = R"(id: walk
title: ../x <b>Walk</b> =1+1
difficulty: easy
map: town.map
description: Round the park (and back) \ again.
stations:
  - {id: gate, title: <i>Gate</i> & (wall, type: info, at: '48.4, 15.6', text: Go.}
  - id: keeper
    type: quiz
    after: gate
    at: 48.4005, 15.601
    text: Halt.
    questions:
      - {ask: Which is a tag, choices: [<b>, =1+1], answer: <b>, hint: It is pointed.}
      - {ask: Which are metals, choices: [Iron, Oak, Tin], answer: [Iron, Tin]}
      - {ask: The river, answer: [Danube, Donau]}
      - {ask: Its depth, answer: 3.5, tolerance: 0.5}
      - {ask: ___ and ___, blanks: [[hours], [minutes, mins]]}
      - {ask: Sort them, order: [second, minute, hour]}
  - {id: well, type: find, after: keeper, at: '48.4005, 15.601', target: '48.401, 15.599', text: Deep.}
)";

struct TownTeacher : Cli {
  TownTeacher() : Cli("Teacher"), invite((*this)({"group", "create", "Class"}).at("invite")) {
    (*this)({"map", "import", files.write("town.osm", town_file()), "-o", files / "town.map"});
  }

  void publish(const std::string& quest = town_quest) const {
    (*this)({"quest", "publish", files.write("walk.yaml", quest), "--group", "Class"});
  }

  // Renders each page of a PDF as a printer would, and returns the pictures' files.
  [[nodiscard]] std::vector<std::filesystem::path> pages_of(const std::filesystem::path& pdf) const {
    const std::filesystem::path folder = files / "pages";
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    EXPECT_EQ(test::run({"pdftoppm", "-r", "50", "-png", pdf, folder / "page"}).status, 0);
    std::vector<std::filesystem::path> pages(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(pages);
    return pages;
  }

  std::string invite;
};

}  // namespace mythtrail::test
