#include "game/authoring/imports/table.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "game/authoring/imports/source.h"
#include "game/rules/files/faults.h"

namespace mythtrail::imports {
namespace {

constexpr int max_header_line = 50;
constexpr std::size_t max_columns = 1024;
constexpr std::size_t max_row_bytes = 1 << 20;

class CsvParser {
 public:
  CsvParser(char separator, unsigned char options) {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, separator);
  }
  ~CsvParser() { csv_free(&parser_); }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;

  // The cells of the row that ends with `text`, if one does.
  std::optional<std::vector<std::string>> feed(std::string_view text) {
    csv_parse(&parser_, text.data(), text.size(), on_cell, on_row, this);
    if (!std::exchange(ended_, false)) return std::nullopt;
    return std::exchange(cells_, {});
  }

 private:
  static void on_cell(void* text, std::size_t size, void* self) {
    static_cast<CsvParser*>(self)->cells_.emplace_back(trimmed({static_cast<const char*>(text), size}));
  }
  static void on_row(int /*last*/, void* self) { static_cast<CsvParser*>(self)->ended_ = true; }

  csv_parser parser_{};
  std::vector<std::string> cells_;
  bool ended_ = false;
};

// Gives the rows of a source one by one. A quote inside a cell, as in 47°04'25"N, is text.
class RowReader {
 public:
  RowReader(std::string_view source, char separator)
      : rest_(source), separator_(separator), parser_(separator, CSV_REPALL_NL) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] int next_line() const { return line_; }

  Result<Row> next() {
    const std::string_view from = rest_;
    const int first = line_;
    while (!rest_.empty()) {
      const std::string_view text = rest_.substr(0, rest_.find('\n') + 1);
      rest_.remove_prefix(text.size());
      ++line_;
      const std::string_view whole = from.substr(0, from.size() - rest_.size());
      if (whole.size() > max_row_bytes)
        return fail_at(ErrorCode::limit, first, "This row is longer than 1 MiB. Check its quotes.");
      std::optional<std::vector<std::string>> cells = parser_.feed(text);
      if (!cells) continue;
      // A stray quote would swallow the rows up to the next one.
      if (whole.size() > text.size() && !CsvParser(separator_, CSV_STRICT).feed(whole)) break;
      return Row{first, std::move(*cells)};
    }
    return fail_at(ErrorCode::invalid, first,
                   "A cell begins with a quote and does not end with one. Put the whole cell in quotes, and "
                   "write each quote inside it twice.");
  }

 private:
  std::string_view rest_;
  char separator_;
  CsvParser parser_;
  int line_ = 1;
};

std::string header_words(std::string_view typed) {
  constexpr std::size_t max_name_bytes = 100;
  if (typed.size() > max_name_bytes) return "";
  std::string text = folded(typed.substr(0, typed.find_first_of("([", 1)));
  const auto is_sign = [](char c) { return (c & 0x80) == 0 && (c < 'a' || c > 'z') && (c < '0' || c > '9'); };
  std::ranges::replace_if(text, is_sign, ' ');
  return one_line(text);
}

// "lat" in "gps lat". Not "x" in "x ray", nor any word in a sentence.
bool has_word(std::string_view words, std::string_view name) {
  if (name.size() <= 2 || words.find(name) == std::string_view::npos) return false;
  return std::ranges::count(words, ' ') < 3 &&
         fmt::format(" {} ", words).find(fmt::format(" {} ", name)) != std::string::npos;
}

// The number of cells up to the last that holds something.
std::size_t filled_width(const Row& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && row.cells[width - 1].empty()) --width;
  return width;
}

Result<> read_rows(RowReader& reader, const Row& header, std::vector<Row>& rows, Remarks& remarks) {
  std::size_t cells = 0;
  for (std::size_t count = 0; !reader.at_end();) {
    MT_ASSIGN(Row row, reader.next());
    const std::size_t width = filled_width(row);
    cells += width == 0 ? row.cells.size() : std::max(row.cells.size(), header.cells.size());
    if (cells > max_parts)
      return fail_at(ErrorCode::limit, row.line, "The table has more than {} cells. Split it.", max_parts);
    if (width == 0) continue;
    MT_TRY(check_entries(++count, row.line));
    row.cells.resize(header.cells.size());
    if (width > header.cells.size()) {
      remarks.skipped.push_back({row.line, tr("This row has {} cells, and the header {}. Put a cell in "
                                              "quotes if it holds the separator, as a decimal comma can.",
                                              width, header.cells.size())});
    } else if (row.cells == header.cells) {
      remarks.notes.push_back({row.line, tr("This row repeats the header.")});
    } else {
      rows.push_back(std::move(row));
    }
  }
  return {};
}

}  // namespace

Header::Header(Row row) : row_(std::move(row)), claimed_(row_.cells.size()) {
  for (const std::string& name : row_.cells) words_.push_back(header_words(name));
}

std::optional<std::size_t> Header::claim(const std::vector<std::string_view>& names) {
  for (const bool whole : {true, false}) {
    for (const std::string_view name : names) {
      const std::vector<std::size_t> found =
          claim_all([&](std::string_view words) { return whole ? words == name : has_word(words, name); });
      if (found.size() > 1 && !rivals_) rivals_ = {found[0], found[1]};
      if (!found.empty()) return found.front();
    }
  }
  return std::nullopt;
}

std::vector<std::size_t> Header::claim_all(const std::function<bool(std::string_view)>& fit) {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < size(); ++column) {
    if (claimed_[column] || !fit(words_[column])) continue;
    claimed_[column] = true;
    found.push_back(column);
  }
  return found;
}

Result<> Header::settle(Remarks& remarks) const {
  if (rivals_) {
    return fail_at(ErrorCode::invalid, line(),
                   "The columns {} and {} could mean the same. Rename or delete one of them.",
                   files::quoted(typed(rivals_->first)), files::quoted(typed(rivals_->second)));
  }
  std::vector<std::string> unused;
  for (std::size_t column = 0; column < size(); ++column) {
    if (!claimed_[column] && !typed(column).empty()) unused.push_back(files::quoted(typed(column)));
  }
  if (!unused.empty())
    remarks.notes.push_back({line(), tr("Columns that are not used: {}.", fmt::join(unused, ", "))});
  return {};
}

Result<std::optional<Table>> read_table(std::string_view source, const HeaderJudge& judge, Remarks& remarks) {
  std::optional<Row> header;
  char separator = 0;
  std::pair<int, std::size_t> best{1, 0};
  for (const char tried : {',', ';', '\t', '|'}) {
    RowReader reader(source, tried);
    while (!reader.at_end() && reader.next_line() <= max_header_line) {
      Result<Row> row = reader.next();
      if (!row) break;
      if (row->cells.size() > max_columns) continue;
      if (const std::pair rank{judge(Header(*row)), filled_width(*row)}; rank > best) {
        best = rank;
        header = std::move(*row);
        separator = tried;
      }
    }
  }
  if (!header) return std::nullopt;

  RowReader reader(source, separator);
  while (reader.next_line() <= header->line) {
    MT_ASSIGN(const Row row, reader.next());
    if (row.line < header->line && filled_width(row) > 0)
      remarks.notes.push_back({row.line, tr("This row stands above the header, and is taken for a title.")});
  }
  Table table{Header(*header)};
  MT_TRY(read_rows(reader, *header, table.rows, remarks));
  return table;
}

std::string_view cell(const Row& row, std::optional<std::size_t> column) {
  return column ? row.cells[*column] : std::string_view();
}

}  // namespace mythtrail::imports
