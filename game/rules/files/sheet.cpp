#include "game/rules/files/sheet.h"

#include <fmt/core.h>

#include <cmath>

#include "base/text.h"

namespace mythtrail::files {
namespace {

// A spreadsheet that expects semicolons or tabs splits the line there, even inside our quotes. So a formula
// could start after those, and after a line end, as well as at the start.
std::string without_formulas(std::string_view text) {
  std::string safe;
  bool at_start = true;
  for (const char letter : text) {
    if (at_start && std::string_view("=+-@").find(letter) != std::string_view::npos) safe += '\'';
    at_start =
        letter == ';' || letter == '\t' || letter == '\n' || (at_start && (letter == ' ' || letter == '"'));
    safe += letter;
  }
  return safe;
}

std::string csv_field(const Cell& cell) {
  if (!std::holds_alternative<std::string>(cell)) return text_of(cell);
  std::string text = without_formulas(text_of(cell));
  if (text.find_first_of(",;\"\t\n") == std::string::npos && text == trimmed(text)) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

template <typename Row>
void append_csv_row(std::string& csv, const Row& row) {
  for (std::size_t column = 0; column < row.size(); ++column)
    csv += (column == 0 ? "" : ",") + csv_field(row[column]);
  csv += "\r\n";
}

}  // namespace

std::string text_of(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return printable(*text);
  if (const auto* count = std::get_if<std::int64_t>(&cell)) return std::to_string(*count);
  const double number = std::get<double>(cell);
  return std::isfinite(number) ? fmt::format("{}", number) : "";
}

std::string to_csv(const Sheet& sheet) {
  std::string csv = "\xEF\xBB\xBF";
  append_csv_row(csv, sheet.header);
  for (const std::vector<Cell>& row : sheet.rows) append_csv_row(csv, row);
  return csv;
}

}  // namespace mythtrail::files
