// Questions that ask for an opinion, and have no wrong answer.
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/file_values.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest.pb.h"

namespace mythtrail::quest {
namespace {

constexpr std::size_t max_survey_questions = 100;

Task read_survey(const files::Fields& station, const Quest& /*quest*/) {
  Survey survey;
  for (const files::Value& value : station["questions"].items()) {
    const files::Fields fields = value.fields({"ask", "choices", "reply"});
    if (fields["choices"] && fields["reply"])
      value.fault(tr("This question is of two kinds. Keep only one of `choices` and `reply`."));
    const bool in_words = fields["reply"].one_of({"smileys", "text"}) == 1U;
    survey.questions.push_back({.kind = fields["choices"] ? QuestionKind::opinion
                                        : in_words        ? QuestionKind::free_text
                                                          : QuestionKind::smileys,
                                .ask = fields["ask"].text(),
                                .choices = read_texts(fields["choices"])});
  }
  return survey;
}

void check_survey(const Station& station, const Checker& here) {
  const std::span<const Question> questions = questions_of(station);
  const Checker list = here["questions"];
  if (questions.empty()) list.fault(tr("This survey has no questions. List them under `questions`."));
  if (!list.at_most(questions.size(), max_survey_questions, tr("questions"))) return;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    list[i]["ask"].ask(questions[i].ask);
    if (questions[i].kind == QuestionKind::opinion) list[i]["choices"].offered(questions[i].choices);
  }
}

void encode_survey(const Task& task, pb::Quest::Station& station) {
  pb::Quest::Survey& survey = *station.mutable_survey();
  for (const Question& question : std::get<Survey>(task).questions) {
    pb::Quest::Question& message = *survey.add_questions();
    message.set_kind(static_cast<pb::Quest::Question::Kind>(question.kind));
    message.set_ask(question.ask);
    message.mutable_choices()->Assign(question.choices.begin(), question.choices.end());
  }
}

Result<Task> decode_survey(const pb::Quest::Station& station, const Quest& /*quest*/) {
  Survey survey;
  for (const pb::Quest::Question& message : station.survey().questions()) {
    Question question{.ask = message.ask()};
    MT_ASSIGN(question.kind, decode_enum(message.kind(), QuestionKind::smileys, QuestionKind::free_text));
    if (question.kind == QuestionKind::opinion)
      question.choices = {message.choices().begin(), message.choices().end()};
    survey.questions.push_back(std::move(question));
  }
  return survey;
}

}  // namespace

StationType survey_type() {
  return {
      .name = "survey",
      .keys = {"questions"},
      .read = read_survey,
      .check = check_survey,
      .message_field = pb::Quest::Station::kSurvey,
      .encode = encode_survey,
      .decode = decode_survey,
      .is_done = [](const StationProgress& progress) { return progress.all_answered(); },
  };
}

}  // namespace mythtrail::quest
