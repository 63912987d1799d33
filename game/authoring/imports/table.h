// CSV as spreadsheets save it: with any usual separator, and perhaps a title above the header.
#pragma once

#include <functional>
#include <optional>

#include "game/authoring/imports/remarks.h"

namespace mythtrail::imports {

struct Row {
  int line = 0;
  std::vector<std::string> cells;  // Trimmed, and at least as many as the header has.
};

// The names of a table's columns, which a reader claims one by one.
class Header {
 public:
  explicit Header(Row row);

  [[nodiscard]] int line() const { return row_.line; }
  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] const std::string& typed(std::size_t column) const { return row_.cells[column]; }
  // In lower case, with single spaces for punctuation and without a remark in brackets: "gps lat".
  [[nodiscard]] const std::string& words(std::size_t column) const { return words_[column]; }

  // Claims the free column with the earliest of `names`. Only if none has, a name may be one word of several.
  std::optional<std::size_t> claim(const std::vector<std::string_view>& names);
  // Claims every free column whose words `fit`.
  std::vector<std::size_t> claim_all(const std::function<bool(std::string_view words)>& fit);

  // An error if a claim had two columns to choose from. Otherwise notes those that nobody claimed.
  Result<> settle(Remarks& remarks) const;

 private:
  Row row_;
  std::vector<std::string> words_;
  std::vector<bool> claimed_;
  std::optional<std::pair<std::size_t, std::size_t>> rivals_;
};

struct Table {
  Header header;
  std::vector<Row> rows;  // Below the header, without empty ones.
};

// How surely a row is the header. 0 means that it is not.
using HeaderJudge = std::function<int(Header)>;

// Reads the table below the surest and then widest header near the top, with the separator that makes it one.
// Empty if there is none. Rows above it get a note, and rows with too many cells are skipped.
Result<std::optional<Table>> read_table(std::string_view source, const HeaderJudge& judge, Remarks& remarks);

// Empty if there is no such column.
[[nodiscard]] std::string_view cell(const Row& row, std::optional<std::size_t> column);

}  // namespace mythtrail::imports
