// A table with one question to a row.
#include <algorithm>

#include "base/text.h"
#include "game/authoring/imports/questions/formats.h"
#include "game/authoring/imports/source.h"
#include "game/authoring/imports/table.h"
#include "game/rules/files/faults.h"
#include "game/rules/geo/number.h"

namespace mythtrail::imports {
namespace {

using Cells = std::vector<std::string>;

// What a choice is called: 2 for "b", "2", "option b", "answer 2" or "choice2".
std::optional<std::size_t> choice_number(std::string_view words) {
  for (const std::string_view stem : {"", "answer option", "answer choice", "choice", "option", "answer",
                                      "antwort", "alternative", "opción", "respuesta", "réponse", "choix"}) {
    const std::string label(words.starts_with(stem) ? trimmed(words.substr(stem.size())) : "");
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'j') return label[0] - 'a' + 1;
    if (!label.empty() && label.size() <= 2 && label.find_first_not_of("0123456789") == std::string::npos)
      return std::stoul(label);
  }
  return std::nullopt;
}

bool names_a_wrong_answer(std::string_view words) {
  return words.find("feedback") == std::string_view::npos &&
         (words.starts_with("wrong") || words.starts_with("incorrect") || words.starts_with("distractor") ||
          words.starts_with("falsch"));
}

struct QuestionColumns {
  explicit QuestionColumns(Header& header)
      : choices(header.claim_all([](std::string_view words) { return choice_number(words).has_value(); })),
        wrong(header.claim_all(names_a_wrong_answer)),
        hint(header.claim({"hint", "tip", "hinweis", "tipp", "pista", "indice", "incorrect feedback"})),
        explain(
            header.claim({"explain", "explanation", "feedback", "erklärung", "explicación", "explication"})),
        list(header.claim({"choices", "options", "auswahl", "opciones", "choix"})),
        answer(header.claim({"correct answer", "right answer", "correct", "richtige antwort", "richtig",
                             "lösung", "solution", "answer", "answers", "antwort", "respuesta", "correcta",
                             "réponse", "key"})),
        ask(header.claim({"question text", "question", "ask", "frage", "pregunta", "questions", "prompt"})),
        tolerance(header.claim({"tolerance", "toleranz"})),
        category(header.claim({"category", "topic", "kategorie", "thema"})),
        numbered(!choices.empty() && header.words(choices.front()).back() <= '9') {
    for (const std::size_t column : choices)
      numbers.push_back(choice_number(header.words(column)).value_or(0));
  }

  std::vector<std::size_t> choices, wrong;
  std::vector<std::size_t> numbers;  // What the header calls each of `choices`.
  std::optional<std::size_t> hint, explain, list, answer, ask, tolerance, category;
  bool numbered;  // The choices' columns are headed 1, 2, 3 and not A, B, C.
};

Cells split_cell(std::string_view text, char separator) {
  Cells parts;
  while (!text.empty() && parts.size() <= quest::max_answer_parts) {
    if (const std::string_view part = trimmed(take_until(text, separator)); !part.empty())
      parts.emplace_back(part);
  }
  return parts;
}

// Each at the index of its number, in whatever order the columns stand, so some are empty.
Cells choices_in(const Row& row, const QuestionColumns& columns) {
  const std::string_view list = cell(row, columns.list);
  Cells choices = split_cell(list, list.find('|') == std::string_view::npos ? ';' : '|');
  choices.emplace(choices.begin());
  for (std::size_t i = 0; i < columns.choices.size(); ++i) {
    const std::size_t number = columns.numbers[i];
    choices.resize(std::max(choices.size(), number + 1));
    (choices[number].empty() ? choices[number] : choices.emplace_back()) = row.cells[columns.choices[i]];
  }
  if (std::ranges::all_of(choices, &std::string::empty)) choices.clear();
  return choices;
}

// The two ways to read an answer cell: as the text of the right choices, or as their letters or numbers.
struct Readings {
  Readings(std::string_view answer, const Cells& choices) {
    const auto each = [&](const Cells& parts, auto index_of) {
      std::vector<std::size_t> found;
      for (const std::string& part : parts) {
        found.push_back(index_of(part));
        if (found.back() >= choices.size() || choices[found.back()].empty())
          return std::vector<std::size_t>();
      }
      return found;
    };
    const auto by_text = [&](const std::string& part) -> std::size_t {
      const std::string* choice = quest::find_choice(choices, part);
      return choice == nullptr ? choices.size() : choice - choices.data();
    };
    const auto by_label = [&](const std::string& part) -> std::size_t {
      std::string label = folded(part);
      if (label.ends_with(')') || label.ends_with('.')) label.pop_back();
      return choice_number(label).value_or(choices.size());
    };
    as_text = each({std::string(answer)}, by_text);
    for (const char separator : {'|', ';', ','}) {
      if (as_text.empty()) as_text = each(split_cell(answer, separator), by_text);
      if (as_label.empty()) as_label = each(split_cell(answer, separator), by_label);
    }
  }

  std::vector<std::size_t> as_text, as_label;
};

// Whether the answer 4 among the choices 3, 4, 5, 6 is the second or the fourth shows in the other rows.
struct AnswerHabit {
  bool texts = false;
  bool labels = false;
};

bool all_numbers(const Cells& choices) {
  return std::ranges::all_of(choices,
                             [](const std::string& text) { return text.empty() || geo::parse_number(text); });
}

Result<std::vector<std::size_t>> right_choices(std::string_view answer, const Cells& choices,
                                               const QuestionColumns& columns, AnswerHabit habit) {
  const auto [as_text, as_label] = Readings(answer, choices);
  const bool numeric = answer.front() <= '9';
  const bool labels_expected = !columns.choices.empty() && numeric == columns.numbered;
  if (as_text.empty()) {
    // Among numbers, a number that is not there is more likely a slip than a position.
    const bool slip = numeric && all_numbers(choices) && !habit.labels && (habit.texts || !labels_expected);
    if (!as_label.empty() && !slip) return as_label;
    return fail(ErrorCode::invalid, "The answer {} is not among its choices. Give a choice's text or letter.",
                files::quoted(answer));
  }
  if (as_label.empty() || as_label == as_text) return as_text;
  if (habit.texts != habit.labels) return habit.texts ? as_text : as_label;
  if (!labels_expected) return as_text;
  return fail(ErrorCode::invalid,
              "The answer {} could be a choice's text, or the place of {}. Write it like \"choice {}\".",
              files::quoted(answer), files::quoted(choices[as_label.front()]), as_text.front());
}

Result<Item> row_item(const Row& row, const QuestionColumns& columns, AnswerHabit habit) {
  const auto text = [&](std::optional<std::size_t> column) { return Text{std::string(cell(row, column))}; };
  Item item{.ask = text(columns.ask), .hints = {text(columns.hint)}, .explanations = {text(columns.explain)}};
  const std::string_view answer = cell(row, columns.answer);
  if (answer.empty()) return fail(ErrorCode::invalid, "It has no answer. Fill it in.");

  if (const Cells choices = choices_in(row, columns); !choices.empty()) {
    MT_ASSIGN(const std::vector<std::size_t> right, right_choices(answer, choices, columns, habit));
    if (right.size() > 1) item.kind = Item::Kind::many_choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (!choices[i].empty())
        item.options.push_back(
            {.text = {choices[i]}, .credit = std::ranges::count(right, i) > 0 ? full_credit : 0});
    }
    return item;
  }

  for (const std::string& right : split_cell(answer, '|'))
    item.options.push_back(
        {.text = {right}, .credit = full_credit, .tolerance = text(columns.tolerance).typed});
  const std::size_t right = item.options.size();
  for (const std::size_t column : columns.wrong) {
    for (const std::string& wrong : split_cell(row.cells[column], '|'))
      item.options.push_back({.text = {wrong}});
  }
  if (item.options.size() > right) {
    if (right > 1) item.kind = Item::Kind::many_choices;
    // Or else the right one would always come first.
    std::ranges::sort(item.options, {}, [](const Option& option) { return folded(option.text.typed); });
  } else if (const std::string word = folded(answer); word == "true" || word == "false") {
    item.options = true_or_false(word == "true");
  } else {
    item.kind = cell(row, columns.tolerance).empty() ? Item::Kind::typed : Item::Kind::number;
  }
  return item;
}

}  // namespace

Result<bool> read_question_table(std::string_view source, BankBuilder& builder) {
  const auto judge = [](Header header) {
    const QuestionColumns columns(header);
    return columns.ask && columns.answer ? 1 : 0;
  };
  MT_ASSIGN(std::optional<Table> table, read_table(source, judge, builder.bank));
  if (!table) return false;
  const QuestionColumns columns(table->header);
  MT_TRY(table->header.settle(builder.bank));

  AnswerHabit habit;
  for (const Row& row : table->rows) {
    const Cells choices = choices_in(row, columns);
    const std::string_view answer = cell(row, columns.answer);
    const Readings readings(answer, choices);
    habit.texts = habit.texts || (!readings.as_text.empty() && readings.as_label.empty());
    habit.labels = habit.labels || (readings.as_text.empty() && !readings.as_label.empty() &&
                                    (!all_numbers(choices) || answer.front() > '9'));
  }
  for (const Row& row : table->rows) {
    builder.set_category(cell(row, columns.category));
    MT_TRY(builder.add(row.line, cell(row, columns.ask), row_item(row, columns, habit)));
  }
  return true;
}

}  // namespace mythtrail::imports
