#include "game/authoring/draft/question_form.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "game/rules/geo/number.h"

namespace mythtrail::draft {
namespace {

std::vector<std::string> split_at_bars(std::string_view text) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find('|'));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    if (!trimmed(part).empty()) parts.emplace_back(trimmed(part));
  }
  return parts;
}

}  // namespace

QuestionForm::QuestionForm(const quest::Question& from)
    : kind(from.kind), ask(from.ask), tolerance(from.tolerance), hint(from.hint), explain(from.explain) {
  for (const std::string& choice : from.choices) rows.push_back({choice});
  for (const std::string& answer : from.answers) {
    if (!has_marks()) {
      rows.push_back({answer});
    } else if (const std::string* choice = quest::find_choice(from.choices, answer)) {
      rows[choice - from.choices.data()].right = true;
    }
  }
  for (const auto& blank : from.blanks) rows.push_back({fmt::format("{}", fmt::join(blank, " | "))});
}

quest::Question QuestionForm::question() const {
  using enum quest::QuestionKind;
  quest::Question made{.kind = kind, .ask = std::string(trimmed(ask))};
  for (const Row& row : rows) {
    const std::string text(trimmed(row.text));
    if (text.empty()) continue;
    if (has_marks() || kind == opinion) made.choices.push_back(text);
    const bool counts = kind == many_choices || (kind == one_choice && made.answers.empty());
    if (kind == typed || kind == order || (row.right && counts)) made.answers.push_back(text);
    if (kind == blanks) made.blanks.push_back(split_at_bars(text));
  }
  if (quest::asks_opinion(made)) return made;
  made.tolerance = takes_tolerance() ? tolerance : 0;
  made.hint = trimmed(hint);
  made.explain = trimmed(explain);
  return made;
}

void QuestionForm::mark(std::size_t row) {
  const bool right = !rows.at(row).right;
  if (kind == quest::QuestionKind::one_choice) {
    for (Row& other : rows) other.right = false;
  }
  rows[row].right = right || kind == quest::QuestionKind::one_choice;
}

bool QuestionForm::has_rows() const {
  return kind != quest::QuestionKind::smileys && kind != quest::QuestionKind::free_text;
}

bool QuestionForm::has_marks() const {
  return kind == quest::QuestionKind::one_choice || kind == quest::QuestionKind::many_choices;
}

bool QuestionForm::takes_tolerance() const {
  const auto is_number = [](const std::string& text) { return geo::parse_decimal(text).has_value(); };
  return std::ranges::any_of(rows, [&](const Row& row) {
    return (kind == quest::QuestionKind::typed && is_number(row.text)) ||
           (kind == quest::QuestionKind::blanks && std::ranges::any_of(split_at_bars(row.text), is_number));
  });
}

}  // namespace mythtrail::draft
