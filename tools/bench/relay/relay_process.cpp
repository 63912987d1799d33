#include "tools/bench/relay/relay_process.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include "game/posix/child_process.h"
#include "game/posix/disk/files.h"

namespace mythtrail::bench {

namespace {

// The HOST:PORT in the line that starts with `words`.
std::string address_after(std::string_view words, std::string_view lines) {
  const std::string_view rest = lines.substr(lines.find(words) + words.size());
  return std::string(rest.substr(0, rest.find_first_of("/\n")));
}

}  // namespace

RelayProcess::RelayProcess(std::filesystem::path data) : data_(std::move(data)), core_(sched_getcpu()) {
  cpu_set_t others{};
  sched_getaffinity(0, sizeof others, &others);
  CPU_CLR(core_, &others);
  if (CPU_COUNT(&others) > 0) sched_setaffinity(0, sizeof others, &others);
}

Result<> RelayProcess::start() {
  const std::string program = posix::helper_program("mythtrail-relay");
  std::error_code error;
  std::filesystem::create_directory(data_, error);
  MT_TRY(posix::write_file(data_ / "relay.yaml", "{connections_per_address: 4000}"));
  std::array<int, 2> output{};
  MT_CHECK(pipe2(output.data(), O_CLOEXEC) == 0 && (pid_ = fork()) >= 0);
  if (pid_ == 0) {
    cpu_set_t core{};
    CPU_SET(core_, &core);
    sched_setaffinity(0, sizeof core, &core);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output[1], STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    execl(program.c_str(), program.c_str(), "--data", data_.c_str(), "--listen", address_.c_str(), "--web",
          web_address_.c_str(), nullptr);
    _exit(1);
  }
  close(output[1]);
  std::array<char, 1024> line{};
  const bool spoke = read(output[0], line.data(), line.size() - 1) > 0;
  close(output[0]);
  if (!spoke) return fail(ErrorCode::io, "{} did not start. Check that it has been built.", program);
  address_ = address_after("listening on ", line.data());
  web_address_ = address_after("web on http://", line.data());
  return {};
}

void RelayProcess::kill() {
  if (pid_ == 0) return;
  ::kill(pid_, SIGKILL);
  waitpid(std::exchange(pid_, 0), nullptr, 0);
}

double RelayProcess::cpu_seconds() const {
  clockid_t clock{};
  timespec used{};
  MT_CHECK(clock_getcpuclockid(pid_, &clock) == 0 && clock_gettime(clock, &used) == 0);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double RelayProcess::peak_mebibytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", pid_));
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes / 1024;
}

}  // namespace mythtrail::bench
