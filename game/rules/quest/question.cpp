#include "game/rules/quest/question.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/rng.h"
#include "base/text.h"
#include "game/rules/geo/number.h"

namespace mythtrail::quest {
namespace {

// `007` is a code, whose zeros belong to the answer.
bool keeps_zeros(std::string_view answer) {
  return answer.size() > 1 && answer[0] == '0' && answer[1] != '.' && answer[1] != ',';
}

bool matches(std::string_view expected, std::string_view given, double tolerance) {
  if (folded(expected) == folded(given)) return true;
  const std::optional<double> wanted = geo::parse_decimal(expected);
  const std::optional<double> got = geo::parse_decimal(given);
  if (!wanted || !got || (tolerance == 0 && keeps_zeros(expected))) return false;
  // In binary, 3.6 - 3.5 is a hair over 0.1.
  constexpr double rounding = 1 + 1e-9;
  return std::abs(*wanted - *got) <= tolerance * rounding;
}

bool matches_any(const std::vector<std::string>& expected, std::string_view given, double tolerance) {
  return std::any_of(expected.begin(), expected.end(),
                     [&](const std::string& answer) { return matches(answer, given, tolerance); });
}

// The offered texts that the player means, with unknown ones kept as they are.
Answer meant(const std::vector<std::string>& offered, Answer given) {
  for (std::string& text : given) {
    if (const std::string* choice = find_choice(offered, text)) text = *choice;
  }
  return given;
}

std::set<std::string> as_set(const Answer& texts) {
  return {texts.begin(), texts.end()};
}

}  // namespace

const std::string* find_choice(const std::vector<std::string>& choices, std::string_view text) {
  const std::string wanted = folded(text);
  auto found = std::find(choices.begin(), choices.end(), trimmed(text));
  if (found == choices.end()) {
    found = std::find_if(choices.begin(), choices.end(),
                         [&](const std::string& choice) { return folded(choice) == wanted; });
  }
  if (found == choices.end() && geo::parse_decimal(text)) {
    found = std::find_if(choices.begin(), choices.end(),
                         [&](const std::string& choice) { return matches(choice, text, 0); });
  }
  return found == choices.end() ? nullptr : &*found;
}

bool is_right(const Question& question, const Answer& given) {
  switch (question.kind) {
    case QuestionKind::one_choice:
    case QuestionKind::many_choices:
      return as_set(meant(question.choices, given)) == as_set(meant(question.choices, question.answers));
    case QuestionKind::typed:
      return given.size() == 1 && matches_any(question.answers, given.front(), question.tolerance);
    case QuestionKind::blanks:
      return std::equal(question.blanks.begin(), question.blanks.end(), given.begin(), given.end(),
                        [&](const std::vector<std::string>& accepted, const std::string& text) {
                          return matches_any(accepted, text, question.tolerance);
                        });
    case QuestionKind::order:
      return meant(question.answers, given) == question.answers;
    case QuestionKind::smileys:
    case QuestionKind::opinion:
      return given.size() == 1 && find_choice(options(question), given.front()) != nullptr;
    case QuestionKind::free_text:
      return given.size() == 1;
  }
  return false;
}

bool asks_opinion(const Question& question) {
  return question.kind >= QuestionKind::smileys;
}

std::string opinion_in(const Question& question, const Answer& given) {
  return given.empty() ? "" : std::string(trimmed(meant(options(question), given).front()));
}

std::vector<std::string> options(const Question& question) {
  if (question.kind == QuestionKind::smileys) return {"1", "2", "3", "4", "5"};
  if (question.kind != QuestionKind::order) return question.choices;
  std::vector<std::string> items = question.answers;
  Rng::from(question.ask).shuffle(items);
  if (items == question.answers && !items.empty()) std::rotate(items.begin(), items.begin() + 1, items.end());
  return items;
}

Answer parse_answer(const Question& question, std::string_view line) {
  if (question.kind == QuestionKind::typed || asks_opinion(question) ||
      find_choice(question.choices, line) != nullptr) {
    return {std::string(trimmed(line))};
  }
  Answer parts;
  for (std::size_t bar = line.find('|'); bar != std::string_view::npos; bar = line.find('|')) {
    parts.emplace_back(trimmed(line.substr(0, bar)));
    line.remove_prefix(bar + 1);
  }
  parts.emplace_back(trimmed(line));
  return parts;
}

}  // namespace mythtrail::quest
