// A question while it is being typed. Every kind is a list of rows, so changing the kind loses nothing.
#pragma once

#include "game/rules/quest/question.h"

namespace mythtrail::draft {

struct QuestionForm {
  // A choice, an answer that is accepted, an item to sort, or one blank's answers with | between them.
  struct Row {
    std::string text;
    bool right = false;  // For a choice.
  };

  explicit QuestionForm(const quest::Question& from);

  // Leaves out the empty rows, and whatever its kind has no use for.
  [[nodiscard]] quest::Question question() const;

  // Turns a choice from wrong to right, or back. With one_choice, the others become wrong.
  void mark(std::size_t row);

  [[nodiscard]] bool has_rows() const;
  [[nodiscard]] bool has_marks() const;
  // Whether one of the answers to type is a number.
  [[nodiscard]] bool takes_tolerance() const;

  quest::QuestionKind kind;
  std::string ask;
  std::vector<Row> rows;
  double tolerance;
  std::string hint;
  std::string explain;
};

}  // namespace mythtrail::draft
