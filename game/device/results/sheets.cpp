#include "game/device/results/sheets.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "base/words.h"

namespace mythtrail::results {
namespace {

using files::Cell;
using files::Sheet;

// In the order of their enums.
constexpr std::array status_words = {to_tr("missing"), to_tr("cannot be read here"), to_tr("under way"),
                                     to_tr("finished")};
constexpr std::array state_words = {to_tr("not in this version"),
                                    to_tr("not reached"),
                                    to_tr("opened"),
                                    to_tr("done"),
                                    to_tr("skipped"),
                                    to_tr("released")};
constexpr std::array check_in_words = {to_tr("gps"), to_tr("code"), to_tr("hand")};

Cell figure(std::integral auto count) {
  return static_cast<std::int64_t>(count);
}

std::string word_for(Status status) {
  return translated(status_words.at(static_cast<std::size_t>(status)));
}

std::string word_for(Visit::State state) {
  return translated(state_words.at(static_cast<std::size_t>(state)));
}

std::string word_for(std::optional<quest::CheckIn> check_in) {
  return check_in ? translated(check_in_words.at(static_cast<std::size_t>(*check_in) - 1)) : "";
}

// "done, gps, 2 wrong", and nothing for a station that was not reached.
std::string visit_in_words(const Visit& visit) {
  if (visit.state == Visit::State::not_reached) return "";
  std::string words = word_for(visit.state);
  if (visit.check_in) words += ", " + word_for(visit.check_in);
  if (visit.target_check_in) words += tr(", target by {}", word_for(visit.target_check_in));
  if (visit.wrong_answers > 0) words += tr(", {} wrong", visit.wrong_answers);
  if (visit.fights_lost > 0) words += tr_n(", {} fight lost", ", {} fights lost", visit.fights_lost);
  if (visit.games_won > 0) words += tr_n(", {} game won", ", {} games won", visit.games_won);
  return visit.by_computer ? words + tr(", the computer fought") : words;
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
  for (const std::size_t team : tally.teams)
    names += (names.empty() ? "" : ", ") + report.teams[team].profile.name;
  return names;
}

// The last columns of a table with a row for each run. Each is left out unless some row has something to say.
class TeamColumns {
 public:
  void add(const Team& team, const Row* row) {
    cells_.push_back({team.pupils, row != nullptr ? doubts_about(team, *row) : ""});
  }

  Sheet appended_to(Sheet sheet) const {
    const std::array titles = {tr("Pupils"), tr("Remarks")};
    for (std::size_t column = 0; column < titles.size(); ++column) {
      if (std::ranges::all_of(cells_, [&](const auto& row) { return row[column].empty(); })) continue;
      sheet.header.push_back(titles[column]);
      for (std::size_t row = 0; row < sheet.rows.size(); ++row)
        sheet.rows[row].emplace_back(row < cells_.size() ? cells_[row][column] : "");
    }
    return sheet;
  }

 private:
  std::vector<std::array<std::string, 2>> cells_;
};

Sheet runs_sheet(const Report& report) {
  Sheet sheet{tr("Runs"),
              {tr("Quest"), tr("Team"), tr("Run"), tr("Finished"), tr("Stations done"), tr("Wrong answers"),
               tr("Fights lost"), tr("Skipped or released"), tr("Version"), tr("Route")}};
  TeamColumns more;
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      if (row.status == Status::missing) continue;
      const std::string version = row.older_version ? tr("older") : tr("newest");
      sheet.rows.push_back(
          {quest.title, report.teams[row.team].profile.name, figure(row.attempt),
           row.status == Status::finished ? tr("yes") : tr("no"), figure(row.stations_done()),
           figure(row.wrong_answers), figure(row.fights_lost), figure(row.left_out),
           row.status == Status::unreadable ? word_for(row.status) : version, route_in_words(quest, row)});
      more.add(report.teams[row.team], &row);
    }
  }
  return more.appended_to(std::move(sheet));
}

Sheet teams_sheet(const Report& report) {
  Sheet sheet{tr("Teams"), {tr("Quest"), tr("Team"), tr("Status"), tr("Stations done"), tr("Last synced")}};
  TeamColumns more;
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      const Team& team = report.teams[row.team];
      if (!row.counts) continue;
      sheet.rows.push_back({quest.title, team.profile.name, word_for(row.status), figure(row.stations_done()),
                            team.synced ? local_time(*team.synced) : ""});
      more.add(team, &row);
    }
  }
  for (const device::WaitingPlayer& player : report.waiting)
    sheet.rows.push_back({Cell(), player.profile.name, tr("waiting: {}", player.amount()), Cell(), Cell()});
  return more.appended_to(std::move(sheet));
}

Sheet grid_sheet(const Report& report, const QuestReport& quest) {
  Sheet sheet{tr("Grid {}", quest.title),
              {tr("Team"), tr("Run"), tr("Status"), tr("Stations done"), tr("Wrong answers")}};
  for (const Stop& stop : quest.stops) sheet.header.push_back(stop.title);
  TeamColumns more;
  for (const Row& row : quest.rows) {
    std::vector<Cell> cells = {report.teams[row.team].profile.name,
                               row.attempt > 0 ? figure(row.attempt) : Cell(), word_for(row.status),
                               figure(row.stations_done()), figure(row.wrong_answers)};
    for (const Visit& visit : row.visits) cells.emplace_back(visit_in_words(visit));
    sheet.rows.push_back(std::move(cells));
    more.add(report.teams[row.team], &row);
  }
  return more.appended_to(std::move(sheet));
}

Sheet stations_sheet(const Report& report) {
  Sheet sheet{tr("Stations"),
              {tr("Quest"), tr("Team"), tr("Run"), tr("Station"), tr("State"), tr("Check-in"),
               tr("Check-in at the target"), tr("Wrong answers"), tr("Fights lost"), tr("Games won")}};
  for (const QuestReport& quest : report.quests) {
    for (const Row& row : quest.rows) {
      for (std::size_t stop = 0; stop < row.visits.size(); ++stop) {
        const Visit& visit = row.visits[stop];
        if (visit.state < Visit::State::opened) continue;
        sheet.rows.push_back({quest.title, report.teams[row.team].profile.name, figure(row.attempt),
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
  Sheet sheet{tr("Questions"),
              {tr("Quest"), tr("Station"), tr("Number"), tr("Question"), tr("Teams that answered"),
               tr("Teams wrong at first"), tr("Wrong tries"), tr("Right answer"), tr("Wrong answer"),
               tr("Teams that gave it"), tr("Who")}};
  for (const QuestReport& quest : report.quests) {
    for (const QuestionReport& question : quest.questions) {
      add_tallies(sheet, report, quest, question,
                  {figure(question.teams_wrong), figure(question.wrong_tries), question.solution});
    }
  }
  return sheet;
}

Sheet survey_sheet(const Report& report) {
  Sheet sheet{tr("Survey"),
              {tr("Quest"), tr("Station"), tr("Number"), tr("Question"), tr("Teams that answered"),
               tr("Mean of the smileys"), tr("Answer"), tr("Teams that gave it"), tr("Who")}};
  for (const QuestReport& quest : report.quests) {
    for (const QuestionReport& question : quest.surveys) {
      const std::optional<double> mean = question.mean();
      add_tallies(sheet, report, quest, question, {mean ? Cell(*mean) : Cell()});
    }
  }
  return sheet;
}

Sheet ranking_sheet(const Report& report) {
  Sheet sheet{tr("Ranking"),
              {tr("Quest"), tr("Rank"), tr("Team"), tr("Status"), tr("Stations done"),
               tr("Skipped or released"), tr("Wrong answers"), tr("Fights lost")}};
  TeamColumns more;
  for (const QuestReport& quest : report.quests) {
    for (const Placing& placing : quest.ranking) {
      const Team& team = report.teams[placing.team];
      const Row* row = placing.row ? &quest.rows[*placing.row] : nullptr;
      const auto of_run = [&](int Row::*count) { return row != nullptr ? figure(row->*count) : Cell(); };
      sheet.rows.push_back({quest.title, figure(placing.rank), team.profile.name, word_for(placing.status),
                            figure(placing.stations_done), of_run(&Row::left_out),
                            of_run(&Row::wrong_answers), of_run(&Row::fights_lost)});
      more.add(team, row);
    }
  }
  return more.appended_to(std::move(sheet));
}

}  // namespace

Report only(const Report& report, const QuestReport& quest) {
  return {report.group, report.teams, {quest}, report.waiting};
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
