#include <algorithm>
#include <cmath>

#include "game/rules/geo/number.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"
#include "game/rules/quest/file_values.h"

namespace mythtrail::quest {
namespace {

constexpr std::size_t max_questions = 500;
constexpr std::size_t max_opinions = 100;

Question read_question(const files::Value& value) {
  const files::Fields fields =
      value.fields({"ask", "choices", "answer", "blanks", "order", "tolerance", "hint", "explain"});
  Question question{.ask = fields["ask"].text(),
                    .choices = read_texts(fields["choices"]),
                    .tolerance = fields["tolerance"].number().value_or(0),
                    .hint = fields["hint"].text(),
                    .explain = fields["explain"].text()};
  const bool has_answer = fields["answer"] || fields["choices"];
  if ((fields["blanks"] && (has_answer || fields["order"])) || (fields["order"] && has_answer)) {
    value.fault(
        tr("This question is of two kinds. Keep only one of `answer` (with any `choices`), `blanks` and "
           "`order`."));
  }

  if (fields["blanks"]) {
    question.kind = QuestionKind::blanks;
    for (const files::Value& blank : fields["blanks"].items()) question.blanks.push_back(read_texts(blank));
  } else if (fields["order"]) {
    question.kind = QuestionKind::order;
    question.answers = read_texts(fields["order"]);
  } else {
    question.answers = read_texts(fields["answer"]);
    if (fields["choices"]) {
      question.kind = fields["answer"].is_list() ? QuestionKind::many_choices : QuestionKind::one_choice;
    }
  }
  return question;
}

Question read_opinion(const files::Value& value) {
  const files::Fields fields = value.fields({"ask", "choices", "reply"});
  if (fields["choices"] && fields["reply"])
    value.fault(tr("This question is of two kinds. Keep only one of `choices` and `reply`."));
  const bool in_words = fields["reply"].one_of({"smileys", "text"}) == 1U;
  return {.kind = fields["choices"] ? QuestionKind::opinion
                  : in_words        ? QuestionKind::free_text
                                    : QuestionKind::smileys,
          .ask = fields["ask"].text(),
          .choices = read_texts(fields["choices"])};
}

bool check_answers(const std::vector<std::string>& answers, const Checker& here) {
  if (answers.empty()) here.fault(tr("This question has no answer. Add `answer`, `blanks` or `order`."));
  return here.texts(answers);
}

void check_choices(const Question& question, const Checker& here) {
  const bool choices_fit = here["choices"].offered(question.choices);
  if (!check_answers(question.answers, here["answer"]) || !choices_fit) return;
  if (question.kind == QuestionKind::one_choice && question.answers.size() > 1) {
    here["answer"].fault(tr("Only one choice can be picked, but several are right. Give one answer."));
  }
  for (const std::string& answer : question.answers) {
    if (find_choice(question.choices, answer) != nullptr) continue;
    here["answer"].fault(tr("The answer {} is not among the choices.{} Add it to `choices`, or correct it.",
                            files::quoted(answer),
                            files::suggestion(answer, {question.choices.begin(), question.choices.end()})));
  }
}

std::size_t count_blanks(std::string_view ask) {
  std::size_t count = 0;
  for (std::size_t at = ask.find("___"); at != std::string_view::npos; ++count) {
    at = ask.find("___", ask.find_first_not_of('_', at));
  }
  return count;
}

void check_blanks(const Question& question, const Checker& here) {
  if (question.blanks.empty())
    here.fault(tr("There are no blanks here. Give a list with one entry for each ___."));
  if (!here.at_most(question.blanks.size(), max_answer_parts, tr("blanks"))) return;
  for (std::size_t i = 0; i < question.blanks.size(); ++i) check_answers(question.blanks[i], here[i]);
  const std::size_t marked = count_blanks(question.ask);
  if (marked > 0 && marked != question.blanks.size()) {
    here.fault(
        tr("`ask` has {} ___, but `blanks` has {}. Give one entry for each, like [[cat, cats], [dog]].",
           marked, question.blanks.size()));
  }
}

void check_tolerance(const Question& question, const Checker& here) {
  if (question.tolerance == 0) return;
  const auto has_number = [](const std::vector<std::string>& answers) {
    return std::any_of(answers.begin(), answers.end(),
                       [](const std::string& answer) { return geo::parse_decimal(answer).has_value(); });
  };
  if (!std::isfinite(question.tolerance) || question.tolerance < 0) {
    here.fault(tr("A tolerance is how far off a number may be. Give 0 or more."));
  } else if ((question.kind != QuestionKind::typed || !has_number(question.answers)) &&
             std::none_of(question.blanks.begin(), question.blanks.end(), has_number)) {
    here.fault(
        tr("A tolerance needs a number that is typed. Give the answer without a unit, or take it away."));
  }
}

void check_question(const Question& question, const Checker& here) {
  here["ask"].ask(question.ask);
  here["hint"].markdown(question.hint);
  here["explain"].markdown(question.explain);
  check_tolerance(question, here["tolerance"]);
  switch (question.kind) {
    case QuestionKind::one_choice:
    case QuestionKind::many_choices:
      check_choices(question, here);
      break;
    case QuestionKind::typed:
      check_answers(question.answers, here["answer"]);
      break;
    case QuestionKind::blanks:
      check_blanks(question, here["blanks"]);
      break;
    case QuestionKind::order:
      here["order"].offered(question.answers);
      break;
    default:
      here.fault(tr("This question asks for an opinion. Move it to a survey."));
  }
}

void check_opinion(const Question& question, const Checker& here) {
  here["ask"].ask(question.ask);
  if (question.kind == QuestionKind::opinion) here["choices"].offered(question.choices);
}

}  // namespace

void QuestionsField::read(const files::Fields& station, const Quest& /*quest*/, Task& task) const {
  for (const files::Value& value : station[key].items())
    in(task).push_back(opinions ? read_opinion(value) : read_question(value));
}

void QuestionsField::check(const Station& station, const Checker& here) const {
  const std::vector<Question>& questions = in(station.task);
  const Checker list = here[key];
  if (questions.empty()) {
    list.fault(opinions ? tr("This survey has no questions. List them under `questions`.")
                        : tr("This quiz has no questions. List them under `questions`."));
  }
  if (!list.at_most(questions.size(), opinions ? max_opinions : max_questions, tr("questions"))) return;
  for (std::size_t i = 0; i < questions.size(); ++i)
    opinions ? check_opinion(questions[i], list[i]) : check_question(questions[i], list[i]);
}

}  // namespace mythtrail::quest
