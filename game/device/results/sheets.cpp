#include "game/device/results/sheets.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "game/device/names.h"

namespace mythtrail::results {
namespace {

using files::Cell;
using files::Sheet;

// In the order of their enums.
constexpr std::array status_words = {"missing", "cannot be read here", "under way", "finished"};
constexpr std::array state_words = {
    "not in this version", "not reached", "opened", "done", "skipped", "released"};

Cell figure(std::integral auto count) {
  return static_cast<std::int64_t>(count);
}

std::string word_for(Status status) {
  return status_words.at(static_cast<std::size_t>(status));
}

std::string word_for(Visit::State state) {
  return state_words.at(static_cast<std::size_t>(state));
}

std::string word_for(std::optional<quest::CheckIn> check_in) {
  return std::string(check_in ? quest::name_of(*check_in) : "");
}

// "done, gps, 2 wrong", and nothing for a station that was not reached.
std::string visit_in_words(const Visit& visit) {
  if (visit.state == Visit::State::not_reached) return "";
  std::string words = word_for(visit.state);
  if (visit.check_in) words += ", " + word_for(visit.check_in);
  if (visit.target_check_in) words += ", target by " + word_for(visit.target_check_in);
  if (visit.wrong_answers > 0) words += fmt::format(", {} wrong", visit.wrong_answers);
  if (visit.fights_lost > 0) words += fmt::format(", {} lost", device::counted(visit.fights_lost, "fight"));
  if (visit.games_won > 0) words += fmt::format(", {} won", device::counted(visit.games_won, "game"));
  return visit.by_computer ? words + ", the computer fought" : words;
}

// The stations that are done in their order, then those that are only opened.
std::string route_in_words(const QuestReport& quest, const Row& row) {
  std::vector<std::string> parts;
  const auto add = [&](std::size_t stop) {
    parts.push_back(fmt::format("{} ({})", quest.stops[stop].title, visit_in_words(row.visits[stop])));
  };
  for (const std::size_t stop : row.route) add(stop);
  for (std::size_t stop = 0; stop < row.visits.size(); ++stop) {
    if (row.visits[stop].state == Visit::State::opened) add(stop);
  }
  return fmt::format("{}", fmt::join(parts, " > "));
}

std::string names_in(const Report& report, const Tally& tally) {
  std::string names;
  for (const std::size_t team : tally.teams) names += (names.empty() ? "" : ", ") + report.teams[team].name;
  return names;
}

Sheet runs_sheet(const Report& report) {
  Sheet sheet{"Runs",
              {"Quest", "Team", "Run", "Finished", "Stations done", "Wrong answers", "Fights lost",
               "Skipped or released", "Version", "Route"}};
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      if (row.status == Status::missing) continue;
      const char* version = row.older_version ? "older" : "newest";
      sheet.rows.push_back({quest.title, report.teams[row.team].name, figure(row.attempt),
                            row.status == Status::finished ? "yes" : "no", figure(row.stations_done()),
                            figure(row.wrong_answers), figure(row.fights_lost), figure(row.left_out),
                            row.status == Status::unreadable ? word_for(row.status) : version,
                            route_in_words(quest, row)});
    }
  }
  return sheet;
}

Sheet teams_sheet(const Report& report) {
  Sheet sheet{"Teams", {"Quest", "Team", "Status", "Stations done", "Last synced"}};
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      const Team& team = report.teams[row.team];
      if (!row.counts) continue;
      sheet.rows.push_back({quest.title, team.name, word_for(row.status), figure(row.stations_done()),
                            team.synced ? local_time(*team.synced) : ""});
    }
  }
  return sheet;
}

Sheet grid_sheet(const Report& report, const QuestReport& quest) {
  Sheet sheet{"Grid " + quest.title, {"Team", "Run", "Status", "Stations done", "Wrong answers"}};
  for (const Stop& stop : quest.stops) sheet.header.push_back(stop.title);
  for (const Row& row : quest.rows) {
    std::vector<Cell> cells = {report.teams[row.team].name, row.attempt > 0 ? figure(row.attempt) : Cell(),
                               word_for(row.status), figure(row.stations_done()), figure(row.wrong_answers)};
    for (const Visit& visit : row.visits) cells.emplace_back(visit_in_words(visit));
    sheet.rows.push_back(std::move(cells));
  }
  return sheet;
}

Sheet stations_sheet(const Report& report) {
  Sheet sheet{"Stations",
              {"Quest", "Team", "Run", "Station", "State", "Check-in", "Check-in at the target",
               "Wrong answers", "Fights lost", "Games won"}};
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      for (std::size_t stop = 0; stop < row.visits.size(); ++stop) {
        const Visit& visit = row.visits[stop];
        if (visit.state < Visit::State::opened) continue;
        sheet.rows.push_back({quest.title, report.teams[row.team].name, figure(row.attempt),
                              quest.stops[stop].title, word_for(visit.state), word_for(visit.check_in),
                              word_for(visit.target_check_in), figure(visit.wrong_answers),
                              figure(visit.fights_lost), figure(visit.games_won)});
      }
    }
  }
  return sheet;
}

// A row for each answer to a question, or one if it has none. `about` is the question's own cells.
void add_tallies(Sheet& sheet, const Report& report, const QuestReport& quest, const QuestionReport& question,
                 const std::vector<Cell>& about) {
  std::vector<Cell> cells = {quest.title, quest.stops[question.stop].title, figure(question.number),
                             question.ask, figure(question.teams)};
  cells.insert(cells.end(), about.begin(), about.end());
  if (question.answers.empty()) sheet.rows.emplace_back(cells).resize(sheet.header.size());
  for (const Tally& tally : question.answers) {
    std::vector<Cell>& row = sheet.rows.emplace_back(cells);
    row.insert(row.end(), {tally.answer, figure(tally.teams.size()), names_in(report, tally)});
  }
}

Sheet questions_sheet(const Report& report) {
  Sheet sheet{"Questions",
              {"Quest", "Station", "Number", "Question", "Teams that answered", "Teams wrong at first",
               "Wrong tries", "Right answer", "Wrong answer", "Teams that gave it", "Who"}};
  for (const QuestReport& quest : report.quests) {
    for (const QuestionReport& question : quest.questions) {
      add_tallies(sheet, report, quest, question,
                  {figure(question.teams_wrong), figure(question.wrong_tries), question.solution});
    }
  }
  return sheet;
}

Sheet survey_sheet(const Report& report) {
  Sheet sheet{"Survey",
              {"Quest", "Station", "Number", "Question", "Teams that answered", "Mean of the smileys",
               "Answer", "Teams that gave it", "Who"}};
  for (const QuestReport& quest : report.quests) {
    for (const QuestionReport& question : quest.surveys) {
      const std::optional<double> mean = question.mean();
      add_tallies(sheet, report, quest, question, {mean ? Cell(*mean) : Cell()});
    }
  }
  return sheet;
}

Sheet ranking_sheet(const Report& report) {
  Sheet sheet{"Ranking",
              {"Quest", "Rank", "Team", "Status", "Stations done", "Skipped or released", "Wrong answers",
               "Fights lost"}};
  for (const QuestReport& quest : report.quests) {
    for (const Row* row : quest.ranking()) {
      sheet.rows.push_back({quest.title, figure(row->rank), report.teams[row->team].name,
                            word_for(row->status), figure(row->stations_done()), figure(row->left_out),
                            figure(row->wrong_answers), figure(row->fights_lost)});
    }
  }
  return sheet;
}

}  // namespace

Report only(const Report& report, const QuestReport& quest) {
  return {report.group, report.teams, {quest}};
}

Result<Sheet> sheet_of(const Report& report, Table table) {
  switch (table) {
    case Table::runs:
      return runs_sheet(report);
    case Table::teams:
      return teams_sheet(report);
    case Table::stations:
      return stations_sheet(report);
    case Table::questions:
      return questions_sheet(report);
    case Table::survey:
      return survey_sheet(report);
    case Table::ranking:
      return ranking_sheet(report);
    case Table::grid:
      break;
  }
  if (report.quests.size() == 1) return grid_sheet(report, report.quests.front());
  return fail(ErrorCode::invalid, "A grid shows one quest, and \"{}\" has {}. Choose one.", report.group,
              report.quests.size());
}

std::vector<Sheet> workbook_of(const Report& report, Ranking ranking) {
  std::vector<Sheet> sheets;
  for (const auto sheet : {runs_sheet, teams_sheet, stations_sheet, questions_sheet, survey_sheet})
    sheets.push_back(sheet(report));
  if (ranking == Ranking::shown) sheets.push_back(ranking_sheet(report));
  for (const QuestReport& quest : report.quests) sheets.push_back(grid_sheet(report, quest));
  return sheets;
}

std::string local_time(std::chrono::sys_seconds time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace mythtrail::results
