#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

#include "base/result.h"

namespace mythtrail::test {

std::string program(std::string_view name) {
  return std::filesystem::path(MYTHTRAIL_PROGRAMS) / name;
}

Process::Process(const std::vector<std::string>& command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> pipe_ends{};
  MT_CHECK(pipe2(pipe_ends.data(), O_CLOEXEC) == 0);
  input_ = pipe_ends[1];

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, pipe_ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (files_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (files_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const auto& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  const int error = posix_spawnp(&pid_, words[0], &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(pipe_ends[0]);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
  if (pid_ != 0) stop(SIGKILL);
}

void Process::type(std::string_view text) const {
  // A program may end without reading its input, and its status then tells the test why.
  [[maybe_unused]] const auto written = write(input_, text.data(), text.size());
}

std::string Process::await(std::string_view words) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (true) {
    siginfo_t ended{};
    waitid(P_PID, pid_, &ended, WEXITED | WNOHANG | WNOWAIT);
    const std::string output = contents_of(files_ / "out") + contents_of(files_ / "err");
    const auto start = output.find(words);
    const auto end = output.find('\n', start);
    if (end != std::string::npos) return output.substr(start + words.size(), end - start - words.size());
    if (ended.si_pid != 0 || std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error(fmt::format("\"{}\" never appeared in:\n{}", words, output));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

Finished Process::wait() {
  MT_CHECK(pid_ != 0);
  close(input_);
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = contents_of(files_ / "out"),
          .err = contents_of(files_ / "err")};
}

Finished Process::stop(int signal) {
  MT_CHECK(pid_ != 0);
  kill(pid_, signal);
  return wait();
}

Finished run(const std::vector<std::string>& command, std::string_view input) {
  Process process(command);
  process.type(input);
  return process.wait();
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

}  // namespace mythtrail::test
