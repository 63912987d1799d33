#include "game/side/space_math/sheets.h"

#include <map>

namespace mythtrail::space_math {
namespace {

using Row = std::vector<files::Cell>;

files::Cell figure(std::optional<double> value) {
  return value ? files::Cell(*value) : files::Cell();
}

Row row_about(const Participant& participant) {
  return {participant.id, participant.name, std::string(name_of(participant.arm))};
}

Row row_about(const Finding& finding) {
  const auto& verdict = finding.verdict;
  return {std::string(name_of(finding.test)),
          std::string(finding.variable),
          std::string(finding.against),
          finding.players,
          figure(finding.means[0]),
          figure(finding.means[1]),
          verdict ? files::Cell(verdict->statistic) : files::Cell(),
          verdict ? files::Cell(verdict->p) : files::Cell(),
          figure(finding.holm),
          verdict ? std::string() : verdict.error().message};
}

}  // namespace

files::Sheet players_sheet(const std::vector<Participant>& participants) {
  files::Sheet sheet{"Players", {"player", "name", "arm"}};
  for (const Variable variable : variables()) sheet.header.emplace_back(variable);
  for (const Participant& participant : participants) {
    Row& row = sheet.rows.emplace_back(row_about(participant));
    for (const Variable variable : variables()) row.push_back(figure(value_of(participant, variable)));
  }
  return sheet;
}

files::Sheet levels_sheet(const std::vector<Participant>& participants) {
  files::Sheet sheet{"Levels",
                     {"player", "name", "arm", "streak", "level", "won", "points", "shots", "seconds"}};
  for (const Participant& participant : participants) {
    struct Count {
      std::int64_t streak = 0;
      int level = 0;
    };
    std::map<std::uint64_t, Count> streaks;
    for (const Attempt& attempt : participant.attempts) {
      Count& count = streaks.try_emplace(attempt.streak, Count{std::ssize(streaks) + 1}).first->second;
      Row& row = sheet.rows.emplace_back(row_about(participant));
      row.insert(row.end(), {count.streak, ++count.level, attempt.won ? 1 : 0, attempt.points, attempt.shots,
                             std::chrono::duration<double>(attempt.time).count()});
    }
  }
  return sheet;
}

files::Sheet tests_sheet(const Report& report) {
  files::Sheet sheet{"Tests",
                     {"test", "variable", "against", "players", "fixed_mean", "generated_mean", "statistic",
                      "p", "holm_p", "message"}};
  for (const auto* section : {&report.arms, &report.stages, &report.ratings}) {
    for (const Finding& finding : *section) sheet.rows.push_back(row_about(finding));
  }
  return sheet;
}

std::vector<files::Sheet> workbook(const std::vector<Participant>& participants) {
  return {players_sheet(participants), levels_sheet(participants), tests_sheet(analyse(participants))};
}

}  // namespace mythtrail::space_math
