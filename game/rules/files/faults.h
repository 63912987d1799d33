#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace mythtrail::files {

// Something wrong, or doubtful, in a file that a person wrote.
struct Fault {
  int line = 0;         // Counted from 1; 0 means the file as a whole.
  std::string message;  // Whole sentences: the cause, then the remedy.

  bool operator==(const Fault&) const = default;
};

// Collects a file's faults, so that its author sees them all at once.
class Faults {
 public:
  static constexpr std::size_t max_kept = 100;

  // Keeps them in order of line. A repeated fault is dropped, and those past max_kept are only counted.
  void add(int line, std::string message);

  [[nodiscard]] bool empty() const { return kept_.empty(); }
  [[nodiscard]] std::size_t count() const { return kept_.size() + left_out_; }
  [[nodiscard]] const std::vector<Fault>& list() const { return kept_; }

  // One "FILE, line N: ..." for each.
  [[nodiscard]] std::vector<std::string> lines(std::string_view file_name) const;
  // Succeeds if there is none. Otherwise an `invalid` error with those lines.
  [[nodiscard]] Result<void> verdict(std::string_view file_name) const;

 private:
  std::vector<Fault> kept_;
  std::size_t left_out_ = 0;
};

// A user's text for use in a message: in quotes, on one line, and cut short if it is long.
[[nodiscard]] std::string quoted(std::string_view text);

// ` Did you mean "radius"?` if `typed` is a slip of the pen away from one of `known`, and otherwise empty.
[[nodiscard]] std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known);

}  // namespace mythtrail::files
