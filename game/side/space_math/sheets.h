// A study as tables for a spreadsheet. What is missing is an empty cell.
#pragma once

#include "game/rules/files/sheet.h"
#include "game/side/space_math/report.h"

namespace mythtrail::space_math {

// A row for each participant, with every variable.
[[nodiscard]] files::Sheet players_sheet(const std::vector<Participant>& participants);
// A row for each level played.
[[nodiscard]] files::Sheet levels_sheet(const std::vector<Participant>& participants);
// A row for each finding.
[[nodiscard]] files::Sheet tests_sheet(const Report& report);

// These three.
[[nodiscard]] std::vector<files::Sheet> workbook(const std::vector<Participant>& participants);

}  // namespace mythtrail::space_math
