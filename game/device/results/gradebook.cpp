#include "game/device/results/gradebook.h"

#include <algorithm>

#include "base/rng.h"
#include "game/device/results/wording.h"
#include "game/rules/quest/typed_answer.h"

namespace mythtrail::results {
namespace {

// Finds the tally of an answer, or begins one.
class Tallies {
 public:
  Tallies(const quest::Question& question, std::vector<Tally>& tallies)
      : question_(question), is_typed_(quest::options(question).empty()), tallies_(tallies) {}

  Tally& of(const quest::Answer& given) {
    const std::string words = answer_in_words(question_, given);
    // An author may offer choices that differ only in case.
    const auto [entry, is_new] =
        places_.try_emplace(is_typed_ ? quest::comparable(words) : words, tallies_.size());
    if (is_new) tallies_.push_back({.answer = words, .given = given});
    return tallies_[entry->second];
  }

  void count(const quest::Answer& given, std::size_t team) {
    std::vector<std::size_t>& teams = of(given).teams;
    if (teams.empty() || teams.back() != team) teams.push_back(team);
  }

 private:
  const quest::Question& question_;
  bool is_typed_;
  std::vector<Tally>& tallies_;
  std::map<std::string, std::size_t> places_;
};

QuestionReport tally_question(const quest::Question& question, const QuestReport& report, std::size_t column,
                              std::span<const quest::Answer> accepted) {
  const Column& about = report.columns[column];
  QuestionReport sum{.stop = about.stop,
                     .number = *about.item.question + 1,
                     .kind = question.kind,
                     .ask = about.ask,
                     .solution = about.solution,
                     .column = column};
  Tallies wrong(question, sum.answers);
  Tallies right(question, sum.accepted);
  for (const quest::Answer& answer : accepted) right.of(answer);
  for (const Row& row : report.rows) {
    if (!row.counts || row.cells[column].tries.empty()) continue;
    const quest::Mark& mark = row.cells[column].mark;
    ++sum.teams;
    sum.teams_right += mark.right ? 1 : 0;
    sum.teams_wrong += mark.wrong.empty() ? 0 : 1;
    sum.wrong_tries += static_cast<int>(mark.wrong.size());
    for (const quest::Answer& answer : mark.wrong) wrong.count(answer, row.team);
    if (mark.accepted) right.count(*mark.right, row.team);
  }
  std::ranges::stable_sort(sum.answers, std::greater(),
                           [](const Tally& tally) { return tally.teams.size(); });
  return sum;
}

}  // namespace

void add_columns(const quest::Quest& quest, QuestReport& report) {
  for (const quest::Item& item : quest::items_of(quest)) {
    const auto stop = std::ranges::find(report.stops, item.station, &Stop::id) - report.stops.begin();
    Column& column = report.columns.emplace_back(
        Column{.item = item, .stop = static_cast<std::size_t>(stop), .worth = quest::worth_of(quest, item)});
    const quest::Question* question = quest::question_of(quest, item);
    column.ask = one_line(question != nullptr ? question->ask : quest.station(item.station)->text);
    if (question == nullptr) continue;
    column.kind = question->kind;
    column.solution = solution_of(*question);
    column.explanation = one_line(question->explain);
  }
}

void mark_row(const device::RunResult& run, const Decisions& decisions, const QuestReport& report, Row& row) {
  const auto decided = decisions.teams.find(run.player);
  const quest::TeamDecisions own =
      row.counts && decided != decisions.teams.end() ? decided->second : quest::TeamDecisions();
  quest::Marks marks = quest::mark_run(*run.current, run.on_current(), run.finished && run.has_no_gap,
                                       decisions.accepted, own);
  row.points = marks.earned;
  row.max_points = marks.most;
  // Only an honest way through a version that was offered can have passed anything by.
  if (!run.has_no_gap) {
    row.max_points = {};
    for (const Column& column : report.columns) row.max_points += column.worth;
  }
  row.bonuses = own.bonuses;
  row.check_ins_accepted = own.check_ins_accepted;
  for (std::size_t index = 0; index < report.columns.size(); ++index) {
    const Column& column = report.columns[index];
    const quest::StationProgress& progress = run.on_current().at(column.item.station);
    Cell& cell = row.cells[index] = {.mark = std::move(marks.marks[index]), .work = progress.work};
    row.wrong_answers += static_cast<int>(cell.mark.wrong.size());
    row.visits[column.stop].wrong_answers += static_cast<int>(cell.mark.wrong.size());
    if (!column.item.question) continue;
    const quest::Question& question = *quest::question_of(*run.current, column.item);
    std::span<const quest::Answer> tries = progress.questions[*column.item.question].tries;
    if (cell.mark.right) tries = tries.first(cell.mark.wrong.size() + 1);
    for (const quest::Answer& given : tries) cell.tries.push_back(answer_in_words(question, given));
  }
}

std::vector<QuestionReport> tally_questions(const quest::Quest& quest, const QuestReport& report,
                                            const quest::AcceptedAnswers& accepted, bool with_unanswered) {
  std::vector<QuestionReport> questions;
  for (std::size_t column = 0; column < report.columns.size(); ++column) {
    const quest::Question* question = quest::question_of(quest, report.columns[column].item);
    if (question == nullptr || !quest::has_key(*question)) continue;
    const auto answers = accepted.find(report.columns[column].item);
    QuestionReport sum =
        tally_question(*question, report, column,
                       answers != accepted.end() ? answers->second : std::span<const quest::Answer>());
    if (sum.teams > 0 || with_unanswered) questions.push_back(std::move(sum));
  }
  // By the share of teams that were wrong, compared without dividing.
  std::ranges::stable_sort(questions, [](const QuestionReport& a, const QuestionReport& b) {
    return std::pair(a.teams_wrong * std::max(b.teams, 1), a.wrong_tries) >
           std::pair(b.teams_wrong * std::max(a.teams, 1), b.wrong_tries);
  });
  return questions;
}

std::uint64_t digest_of_marks(const QuestReport& report, const std::vector<Team>& teams) {
  std::string key;
  for (const Column& column : report.columns) key += column.solution + '\n' + column.explanation + '\n';
  // A sum, since the order of the teams follows their names.
  std::uint64_t digest = Rng::from(key).next();
  for (const Row& row : report.rows) {
    std::string decided;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const quest::Mark& mark = row.cells[column].mark;
      if (mark.accepted || mark.set_by_leader)
        decided += fmt::format("{}={};", column, mark.earned.hundredths);
    }
    for (const auto& [remark, bonus] : row.bonuses)
      decided += fmt::format("{}={};", remark, bonus.hundredths);
    if (row.counts && !decided.empty()) digest += Rng::from(teams[row.team].id.copy() + decided).next();
  }
  return digest;
}

}  // namespace mythtrail::results
