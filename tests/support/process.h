// Real processes for end-to-end tests.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/scratch.h"

namespace mythtrail::test {

// The path of one of the project's programs, such as "mythtrail-cli".
std::string program(std::string_view name);

struct Finished {
  int status = 0;  // The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

// A running program, which is killed with this object. No shell reads `command`.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Writes to its standard input, which stays open until wait().
  void type(std::string_view text) const;

  // Waits until `words` appear on standard output or error, and returns the rest of that line. Throws if the
  // program ends first, or after a minute.
  std::string await(std::string_view words);

  Finished wait();
  Finished stop(int signal);

  [[nodiscard]] int pid() const { return pid_; }

 private:
  Scratch files_;
  int pid_ = 0;
  int input_ = -1;
};

Finished run(const std::vector<std::string>& command, std::string_view input = "");

// Whether `condition` comes true within a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace mythtrail::test
