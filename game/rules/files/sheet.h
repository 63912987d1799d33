// Figures on their way into a spreadsheet.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace mythtrail::files {

// A text is never taken for a formula, whatever it says. Text has no limit and need not be valid UTF-8.
using Cell = std::variant<std::string, std::int64_t, double>;

struct Sheet {
  std::string name;
  std::vector<std::string> header;
  std::vector<std::vector<Cell>> rows;  // Each as long as the header.

  bool operator==(const Sheet&) const = default;
};

// A text made printable, or a number with a decimal point. A number that is not finite is empty.
[[nodiscard]] std::string text_of(const Cell& cell);

// RFC 4180, in UTF-8 with a byte-order mark, which Excel needs to tell the encoding. CSV cannot mark a cell
// as text, so an apostrophe is put before whatever a spreadsheet could run as a formula.
[[nodiscard]] std::string to_csv(const Sheet& sheet);

}  // namespace mythtrail::files
