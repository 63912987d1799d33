#include "game/rules/quest/fields/codec.h"

#include "game/rules/cards/codec.h"
#include "game/rules/quest/codec.h"

namespace mythtrail::quest {
namespace {

void decode_key(const pb::Quest::Question& message, Question& question) {
  if (question.kind == QuestionKind::blanks) {
    for (const pb::Quest::Question::Blank& blank : message.blanks())
      question.blanks.emplace_back(blank.answers().begin(), blank.answers().end());
  } else {
    question.answers = {message.answers().begin(), message.answers().end()};
  }
  question.tolerance = message.tolerance();
  question.hint = message.hint();
  question.tries = message.tries();
  question.shuffle = !message.keep_order();
  question.estimate = message.estimate();
  question.feedback = message.feedback_later() ? Feedback::later : Feedback::now;
  question.key_withheld = question.key_withheld && message.feedback_later();
}

}  // namespace

void encode(const std::vector<Question>& questions, StoredQuestions& messages) {
  for (const Question& question : questions) {
    pb::Quest::Question& message = *messages.Add();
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
    if (question.points != default_points) message.set_points(question.points);
    message.set_tries(question.tries);
    message.set_keep_order(!question.shuffle);
    message.set_estimate(question.estimate);
    message.set_feedback_later(question.feedback == Feedback::later);
    message.set_key_withheld(question.key_withheld);
  }
}

Result<std::vector<Question>> decode_questions(const StoredQuestions& messages) {
  std::vector<Question> questions;
  for (const pb::Quest::Question& message : messages) {
    Question& question = questions.emplace_back(Question{.ask = message.ask()});
    MT_ASSIGN(question.kind, decode_enum(message.kind(), QuestionKind::one_choice, QuestionKind::open));
    // Only what its kind has, since check() looks at nothing else.
    if (question.kind == QuestionKind::one_choice || question.kind == QuestionKind::many_choices ||
        question.kind == QuestionKind::matching || question.kind == QuestionKind::opinion) {
      question.choices = {message.choices().begin(), message.choices().end()};
    }
    if (asks_opinion(question)) continue;
    question.explain = message.explain();
    if (message.has_points()) question.points = message.points();
    question.key_withheld = message.key_withheld();
    if (has_key(question)) decode_key(message, question);
  }
  return questions;
}

void encode(const Fight& fight, pb::Quest::Fight& message) {
  message.set_enemy(fight.enemy);
  message.set_level(static_cast<pb::Quest::Difficulty>(fight.level));
  for (const cards::Card& card : fight.deck) cards::encode(card, *message.add_deck());
  message.set_picture(fight.picture);
  message.set_hero(fight.hero);
  if (!fight.trick) return;
  message.mutable_trick()->set_name(fight.trick->name);
  fight::encode(fight.trick->perks, *message.mutable_trick()->mutable_perks());
}

Result<Fight> decode(const pb::Quest::Fight& message) {
  Fight fight{.enemy = message.enemy(), .picture = message.picture(), .hero = message.hero()};
  MT_ASSIGN(fight.level, decode_enum(message.level(), Difficulty::easy, Difficulty::hard));
  for (const pb::Card& card : message.deck()) {
    MT_ASSIGN(fight.deck.emplace_back(), cards::decode(card));
  }
  if (message.has_trick()) {
    MT_ASSIGN(const fight::Perks perks, fight::decode(message.trick().perks()));
    fight.trick = {message.trick().name(), perks};
  }
  return fight;
}

}  // namespace mythtrail::quest
