// The questions of a quiz or a survey, and which answers are right.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mythtrail::quest {

// The numbers are stored.
enum class QuestionKind : std::uint8_t {
  one_choice = 1,    // Pick one of `choices`.
  many_choices = 2,  // Pick all the right ones of `choices`, and no others.
  typed = 3,         // Type one answer.
  blanks = 4,        // Type one answer for each of `blanks`.
  order = 5,         // Sort the items.
  // In a survey, where every answer of the right form is right.
  smileys = 6,    // Pick from 1, the saddest, to 5.
  opinion = 7,    // Pick one of `choices`.
  free_text = 8,  // Type anything, or nothing.
};

// A question's hint shows after this many wrong tries.
constexpr int tries_before_hint = 2;

// The most choices, blanks, items or accepted answers of one question.
constexpr std::size_t max_answer_parts = 50;

struct Question {
  QuestionKind kind = QuestionKind::typed;
  std::string ask;  // Markdown, as are `hint` and `explain`. A blank is three or more underscores.
  std::vector<std::string> choices;
  // The right choices, the typed answers of which any is right, or the items in their right order.
  std::vector<std::string> answers;
  std::vector<std::vector<std::string>> blanks;  // For each blank, the answers of which any is right.
  double tolerance = 0;                          // How far off a typed number may be.
  std::string hint;
  std::string explain;  // Shown once it is right.

  bool operator==(const Question&) const = default;
};

// What a player gives: the texts of the picked choices, the typed text, one text per blank, or the items in
// their order.
using Answer = std::vector<std::string>;

[[nodiscard]] bool is_right(const Question& question, const Answer& given);

[[nodiscard]] bool asks_opinion(const Question& question);

// A survey's answer in the spelling that was offered, so that equal answers can be counted.
[[nodiscard]] std::string opinion_in(const Question& question, const Answer& given);

// The choice that `text` names: the very same text, or else one that differs only as typed answers may. Null
// if there is none.
[[nodiscard]] const std::string* find_choice(const std::vector<std::string>& choices, std::string_view text);

// What to offer: the choices, the numbers of the smileys, or the items to sort, mixed and never in their
// right order.
[[nodiscard]] std::vector<std::string> options(const Question& question);

// Reads an answer from one line, in which `|` separates choices, blanks or items.
[[nodiscard]] Answer parse_answer(const Question& question, std::string_view line);

}  // namespace mythtrail::quest
