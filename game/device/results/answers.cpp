#include "game/device/results/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "game/rules/quest/markdown.h"

namespace mythtrail::results {
namespace {

using quest::QuestionKind;

std::string one_line(std::string_view markdown) {
  std::string text(trimmed(quest::plain_text(quest::parse_markdown(markdown))));
  std::ranges::replace(text, '\n', ' ');
  return text;
}

// Choices in the author's spelling, and in one order where their order means nothing.
std::string answer_in_words(const quest::Question& question, quest::Answer parts) {
  for (std::string& part : parts) {
    const std::string* choice = quest::find_choice(question.choices, part);
    part = choice != nullptr ? *choice : std::string(trimmed(part));
  }
  if (question.kind == QuestionKind::many_choices) std::ranges::sort(parts);
  return fmt::format("{}", fmt::join(parts, " | "));
}

std::string solution_of(const quest::Question& question) {
  if (question.kind == QuestionKind::typed) return fmt::format("{}", fmt::join(question.answers, " / "));
  quest::Answer parts = question.answers;
  for (const std::vector<std::string>& accepted : question.blanks) parts.push_back(accepted.front());
  return answer_in_words(question, parts);
}

bool is_survey(const QuestionReport& report) {
  return quest::asks_opinion({.kind = report.kind});
}

}  // namespace

Tally& AnswerBook::Page::tally(const std::string& answer) {
  // An author may offer choices that differ only in case.
  const bool typed = report.kind == QuestionKind::typed || report.kind == QuestionKind::blanks ||
                     report.kind == QuestionKind::free_text;
  const auto [entry, is_new] = tallies.try_emplace(typed ? folded(answer) : answer, report.answers.size());
  if (is_new) report.answers.push_back({answer});
  return report.answers[entry->second];
}

void AnswerBook::Page::count(const quest::Question& question, const quest::QuestionProgress& progress,
                             std::size_t team) {
  if (!progress.right && progress.wrong.empty()) return;
  ++report.teams;
  report.teams_right += progress.right ? 1 : 0;
  report.teams_wrong += progress.wrong.empty() ? 0 : 1;
  report.wrong_tries += static_cast<int>(progress.wrong.size());
  if (!progress.opinion.empty()) tally(progress.opinion).teams.push_back(team);
  for (const quest::Answer& wrong : progress.wrong) {
    std::vector<std::size_t>& teams = tally(answer_in_words(question, wrong)).teams;
    if (teams.empty() || teams.back() != team) teams.push_back(team);
  }
}

void AnswerBook::add_questions(const quest::Station& station, std::size_t stop) {
  std::map<std::string_view, int> repeats;
  std::size_t number = 0;
  for (const quest::Question& question : quest::questions_of(station)) {
    ++number;
    const auto [entry, is_new] =
        numbers_.try_emplace({stop, question.ask, question.kind, repeats[question.ask]++}, pages_.size());
    if (is_new) {
      pages_.push_back({{.stop = stop,
                         .number = number,
                         .kind = question.kind,
                         .ask = one_line(question.ask),
                         .solution = solution_of(question)}});
    }
    page_of_[&question] = entry->second;
    if (!quest::asks_opinion(question)) continue;
    for (const std::string& option : quest::options(question)) pages_[entry->second].tally(option);
  }
}

void AnswerBook::add_run(const quest::Quest& quest, const quest::Run& run, Row& row) {
  for (const quest::Station& station : quest.stations) {
    const std::span<const quest::Question> questions = quest::questions_of(station);
    for (std::size_t index = 0; index < questions.size(); ++index) {
      const quest::QuestionProgress& progress = run.at(station.id).questions[index];
      Page& page = pages_[page_of_.at(&questions[index])];
      if (row.counts) page.count(questions[index], progress, row.team);
      if (quest::asks_opinion(questions[index]) && progress.right)
        row.opinions.push_back({station.id, index + 1, page.report.ask, progress.opinion});
    }
  }
}

std::vector<QuestionReport> AnswerBook::hardest_first(bool with_unanswered) const {
  std::vector<QuestionReport> questions;
  for (const Page& page : pages_) {
    if (is_survey(page.report) || (page.report.teams == 0 && !with_unanswered)) continue;
    std::ranges::stable_sort(questions.emplace_back(page.report).answers, std::greater(),
                             [](const Tally& tally) { return tally.teams.size(); });
  }
  // By the share of teams that were wrong, compared without dividing.
  std::ranges::stable_sort(questions, [](const QuestionReport& a, const QuestionReport& b) {
    return std::pair(a.teams_wrong * std::max(b.teams, 1), a.wrong_tries) >
           std::pair(b.teams_wrong * std::max(a.teams, 1), b.wrong_tries);
  });
  return questions;
}

std::vector<QuestionReport> AnswerBook::surveys() const {
  std::vector<QuestionReport> surveys;
  for (const Page& page : pages_) {
    if (is_survey(page.report)) surveys.push_back(page.report);
  }
  return surveys;
}

}  // namespace mythtrail::results
