// Questions, which must all be answered right.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/rules/geo/number.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

constexpr std::size_t max_questions = 500;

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

Task read_quiz(const files::Fields& station, const Quest& /*quest*/) {
  Quiz quiz;
  for (const files::Value& question : station["questions"].items())
    quiz.questions.push_back(read_question(question));
  return quiz;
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

void check_quiz(const Station& station, const Checker& here) {
  const std::vector<Question>& questions = std::get<Quiz>(station.task).questions;
  const Checker list = here["questions"];
  if (questions.empty()) list.fault(tr("This quiz has no questions. List them under `questions`."));
  if (!list.at_most(questions.size(), max_questions, tr("questions"))) return;
  for (std::size_t i = 0; i < questions.size(); ++i) check_question(questions[i], list[i]);
}

void encode_quiz(const Task& task, pb::Quest::Station& station) {
  pb::Quest::Quiz& quiz = *station.mutable_quiz();
  for (const Question& question : std::get<Quiz>(task).questions) {
    pb::Quest::Question& message = *quiz.add_questions();
    message.set_kind(static_cast<pb::Quest::Question::Kind>(question.kind));
    message.set_ask(question.ask);
    message.mutable_choices()->Assign(question.choices.begin(), question.choices.end());
    message.mutable_answers()->Assign(question.answers.begin(), question.answers.end());
    for (const std::vector<std::string>& blank : question.blanks) {
      message.add_blanks()->mutable_answers()->Assign(blank.begin(), blank.end());
    }
    message.set_tolerance(question.tolerance);
    message.set_hint(question.hint);
    message.set_explain(question.explain);
  }
}

Result<Task> decode_quiz(const pb::Quest::Station& station, const Quest& /*quest*/) {
  Quiz quiz;
  for (const pb::Quest::Question& message : station.quiz().questions()) {
    Question question{.ask = message.ask(),
                      .tolerance = message.tolerance(),
                      .hint = message.hint(),
                      .explain = message.explain()};
    MT_ASSIGN(question.kind, decode_enum(message.kind(), QuestionKind::one_choice, QuestionKind::order));
    // Only what its kind has, since check_question() looks at nothing else.
    if (question.kind == QuestionKind::one_choice || question.kind == QuestionKind::many_choices)
      question.choices = {message.choices().begin(), message.choices().end()};
    if (question.kind == QuestionKind::blanks) {
      for (const pb::Quest::Question::Blank& blank : message.blanks())
        question.blanks.emplace_back(blank.answers().begin(), blank.answers().end());
    } else {
      question.answers = {message.answers().begin(), message.answers().end()};
    }
    quiz.questions.push_back(std::move(question));
  }
  return quiz;
}

}  // namespace

StationType quiz_type() {
  return {
      .name = "quiz",
      .keys = {"questions"},
      .read = read_quiz,
      .check = check_quiz,
      .message_field = pb::Quest::Station::kQuiz,
      .encode = encode_quiz,
      .decode = decode_quiz,
      .is_done = [](const StationProgress& progress) { return progress.all_answered(); },
  };
}

}  // namespace mythtrail::quest
