// A file's bytes as lines of text.
#pragma once

#include <optional>

#include "base/bytes.h"
#include "game/authoring/imports/remarks.h"

namespace mythtrail::imports {

// Without a byte-order mark, and with a line feed after every line. Refused if it is empty, too large or no
// text at all.
Result<std::string> tidy_source(ByteView bytes);

// The error names the first line that is not.
Result<> require_utf8(std::string_view source);

// Refused once there are more than max_entries.
Result<> check_entries(std::size_t count, int line);

// Takes what stands before the next `separator`, or all that is left, off `rest`.
std::string_view take_until(std::string_view& rest, char separator);

// Printable, with single spaces for all white space and none around it.
[[nodiscard]] std::string one_line(std::string_view text);

[[nodiscard]] Error in_file(std::string_view file_name, Error error);

// Finds the line of an offset quickly.
class LineIndex {
 public:
  // With `latin1`, offsets count in the text's UTF-8 form.
  explicit LineIndex(std::string_view source, bool latin1 = false);

  [[nodiscard]] int at(std::ptrdiff_t offset) const;

 private:
  std::vector<std::int32_t> ends_;
};

}  // namespace mythtrail::imports
