#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::posix {

// Another program, started without a shell, whose output is read as it comes. Destroying this ends it.
class ChildProcess {
 public:
  ChildProcess() = default;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Once only. The program can seek in `input`, and has a copy of its own.
  Result<> start(std::vector<std::string> words, ByteView input);
  // Instead of start(): the program reads the output of `before`, which nobody else may read from now on.
  Result<> start_after(ChildProcess& before, std::vector<std::string> words);

  // Waits until `into` is full or the output has ended, and returns how many bytes came.
  [[nodiscard]] std::size_t read(std::span<std::byte> into) const;
  // After its output has ended. A failure holds what the program wrote to standard error, or else `crashed`.
  [[nodiscard]] Result<> verdict(std::string_view crashed) const;
  // From any thread. It also ends a read() that is waiting.
  void kill() const;
  [[nodiscard]] int id() const { return id_; }

 private:
  // Closes `input`.
  Result<> start_on(std::vector<std::string> words, int input);

  int id_ = -1;
  int output_ = -1;
  int complaints_ = -1;
};

// The path of a program that stands beside the running one.
[[nodiscard]] std::string helper_program(std::string_view name);

// Starts a program from the PATH without a shell, and leaves it to itself.
Result<> launch(std::vector<std::string> words);

}  // namespace mythtrail::posix
