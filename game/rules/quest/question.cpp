#include "game/rules/quest/question.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/rng.h"
#include "base/text.h"
#include "game/rules/geo/number.h"
#include "game/rules/quest/style_tags.h"
#include "game/rules/quest/typed_answer.h"

namespace mythtrail::quest {
namespace {

bool matches_any(const std::vector<std::string>& expected, std::string_view given, double tolerance,
                 std::string_view language) {
  return std::any_of(expected.begin(), expected.end(), [&](const std::string& answer) {
    return typed_matches(answer, given, tolerance, language);
  });
}

// The offered texts that the player means, with unknown ones kept as they are.
Answer meant(const std::vector<std::string>& offered, Answer given) {
  for (std::string& text : given) {
    if (const std::string* choice = find_choice(offered, text)) text = *choice;
  }
  return given;
}

std::set<std::string> picked_among(const std::vector<std::string>& offered, const Answer& given) {
  const Answer texts = meant(offered, given);
  return {texts.begin(), texts.end()};
}

double share(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
}

// Wrong choices take away, so that picking all of them earns nothing.
double credit_of_choices(const Question& question, const Answer& given) {
  const std::set<std::string> right = picked_among(question.choices, question.answers);
  const std::set<std::string> picked = picked_among(question.choices, given);
  const auto hits = static_cast<std::size_t>(
      std::ranges::count_if(picked, [&](const std::string& text) { return right.contains(text); }));
  return std::max(
      0.0, share(hits, right.size()) - share(picked.size() - hits, question.choices.size() - right.size()));
}

template <typename IsRight>
double credit_of_parts(std::size_t parts, const Answer& given, IsRight is_right_at) {
  std::size_t hits = 0;
  for (std::size_t part = 0; part < parts && given.size() == parts; ++part) hits += is_right_at(part) ? 1 : 0;
  return share(hits, parts);
}

double closeness_of_estimate(const Question& question, std::string_view given, std::string_view language) {
  double best = 0;
  for (const std::string& answer : question.answers) {
    if (const std::optional<double> distance = typed_distance(answer, given, language))
      best = std::max(best, 1 - *distance / question.tolerance);
  }
  return best;
}

}  // namespace

bool asks_opinion(const Question& question) {
  return question.kind >= QuestionKind::smileys && question.kind <= QuestionKind::free_text;
}

bool has_key(const Question& question) {
  return !asks_opinion(question) && question.kind != QuestionKind::open;
}

bool tells_verdict(const Question& question) {
  return has_key(question) && question.feedback == Feedback::now;
}

std::optional<int> most_tries(const Question& question) {
  // A second estimate would be a search by halves.
  if (!tells_verdict(question) || question.estimate) return 1;
  return question.tries > 0 ? std::optional(question.tries) : std::nullopt;
}

const std::string* find_choice(const std::vector<std::string>& choices, std::string_view text) {
  if (choices.empty()) return nullptr;
  const auto first_with = [&](const auto& form) {
    const auto wanted = form(text);
    return std::ranges::find_if(choices, [&](const std::string& choice) { return form(choice) == wanted; });
  };
  auto found = first_with(trimmed);
  if (found == choices.end()) {
    found = std::ranges::find_if(choices, [&](const std::string& choice) {
      return has_style_tags(choice) && typeset::plain(styled_line(choice)) == trimmed(text);
    });
  }
  if (found == choices.end()) {
    // Folding alone would take x₂ for x².
    found = std::ranges::find_if(choices, [&](const std::string& choice) {
      return folded(choice) == folded(text) &&
             (comparable(choice) == comparable(text) || spells(choice, text, ""));
    });
  }
  if (found == choices.end()) found = first_with(comparable);
  if (found == choices.end()) {
    found = std::ranges::find_if(choices, [&](const std::string& choice) {
      return (has_style_tags(choice) || geo::parse_decimal(text)) && typed_matches(choice, text, 0, "");
    });
  }
  return found == choices.end() ? nullptr : &*found;
}

double credit(const Question& question, const Answer& given, std::string_view language) {
  switch (question.kind) {
    case QuestionKind::one_choice:
      return given == question.answers || is_same_answer(question, given, question.answers) ? 1 : 0;
    case QuestionKind::many_choices:
      return credit_of_choices(question, given);
    case QuestionKind::typed:
      if (given.size() != 1) return 0;
      if (question.estimate) return closeness_of_estimate(question, given.front(), language);
      return matches_any(question.answers, given.front(), question.tolerance, language) ? 1 : 0;
    case QuestionKind::blanks:
      return credit_of_parts(question.blanks.size(), given, [&](std::size_t blank) {
        return matches_any(question.blanks[blank], given[blank], question.tolerance, language);
      });
    case QuestionKind::order:
    case QuestionKind::matching: {
      const Answer items = meant(question.answers, given);
      return credit_of_parts(question.answers.size(), items,
                             [&](std::size_t place) { return items[place] == question.answers[place]; });
    }
    case QuestionKind::smileys:
    case QuestionKind::opinion:
      return given.size() == 1 && find_choice(options(question), given.front()) != nullptr ? 1 : 0;
    case QuestionKind::free_text:
      return given.size() == 1 ? 1 : 0;
    case QuestionKind::open:
      break;
  }
  return 0;
}

bool is_right(const Question& question, const Answer& given, std::string_view language) {
  if (!question.estimate) return credit(question, given, language) == 1;
  return given.size() == 1 && matches_any(question.answers, given.front(), question.tolerance, language);
}

bool wants_number(const std::vector<std::string>& accepted, std::string_view language) {
  return !accepted.empty() && std::ranges::all_of(accepted, [&](const std::string& answer) {
    const std::optional<TypedNumber> number = read_typed_number(answer, language);
    return number && number->unit.empty();
  });
}

bool is_slip(const Question& question, const Answer& given, std::string_view language) {
  const auto slips = [&](const std::vector<std::string>& accepted, const std::string& text) {
    return wants_number(accepted, language) && !trimmed(text).empty() && !read_typed_number(text, language);
  };
  if (question.kind == QuestionKind::typed)
    return given.size() == 1 && slips(question.answers, given.front());
  if (given.size() != question.blanks.size()) return false;
  for (std::size_t blank = 0; blank < given.size(); ++blank) {
    if (slips(question.blanks[blank], given[blank])) return true;
  }
  return false;
}

bool is_same_answer(const Question& question, const Answer& a, const Answer& b) {
  if (question.kind == QuestionKind::one_choice || question.kind == QuestionKind::many_choices)
    return picked_among(question.choices, a) == picked_among(question.choices, b);
  return std::ranges::equal(a, b, [](const std::string& one, const std::string& other) {
    return comparable(one) == comparable(other) || (spells(one, other, "") && spells(other, one, ""));
  });
}

std::string opinion_in(const Question& question, const Answer& given) {
  return given.empty() ? "" : typeset::bare(trimmed(meant(options(question), given).front()));
}

std::vector<std::string> options(const Question& question) {
  if (question.kind == QuestionKind::smileys) return {"1", "2", "3", "4", "5"};
  if (question.kind == QuestionKind::matching) {
    const std::set<std::string> partners(question.answers.begin(), question.answers.end());
    return {partners.begin(), partners.end()};
  }
  if (question.kind != QuestionKind::order) return question.choices;
  std::vector<std::string> items = question.answers;
  Rng::from(question.ask).shuffle(items);
  if (items == question.answers && !items.empty()) std::rotate(items.begin(), items.begin() + 1, items.end());
  return items;
}

std::vector<std::size_t> shown_order(const Question& question, std::string_view team) {
  const std::vector<std::string> offered = options(question);
  std::vector<std::size_t> order(offered.size());
  std::iota(order.begin(), order.end(), 0);
  if (!question.shuffle || asks_opinion(question)) return order;
  Rng::from(std::string(team) + question.ask).shuffle(order);
  // Of two items, knowing that they are the wrong way round would be the answer.
  const auto text_of = [&](std::size_t option) { return offered[option]; };
  if (question.kind == QuestionKind::order && order.size() > 2 &&
      std::ranges::equal(order, question.answers, {}, text_of)) {
    std::rotate(order.begin(), order.begin() + 1, order.end());
  }
  return order;
}

Answer parse_answer(const Question& question, std::string_view line) {
  if (question.kind == QuestionKind::typed || !has_key(question) ||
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
