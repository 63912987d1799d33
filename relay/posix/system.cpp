#include "relay/system.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace mythtrail::relay {
namespace {

Requests signalled;
const bool started_on_terminal = isatty(STDERR_FILENO) != 0;

// Each browser takes a descriptor or several, and the usual allowance is 1,024.
void allow_all_descriptors() {
  rlimit descriptors{};
  if (getrlimit(RLIMIT_NOFILE, &descriptors) != 0) return;
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);
}

// The same signal comes when the relay's terminal is closed, which should not leave it running.
void on_hang_up(int /*signal*/) {
  const int earlier_error = errno;
  const bool terminal_is_gone = started_on_terminal && isatty(STDERR_FILENO) == 0;
  (terminal_is_gone ? signalled.stop : signalled.reload) = true;
  errno = earlier_error;
}

}  // namespace

void prepare_process() {
  umask(S_IRWXG | S_IRWXO);  // The data and its backups hold the relay's secret key.
  allow_all_descriptors();
}

Requests& listen_for_requests() {
  for (const int signal : {SIGTERM, SIGINT}) std::signal(signal, [](int) { signalled.stop = true; });
  std::signal(SIGHUP, on_hang_up);
  // Neither a closed log nor a limit on the size of files is a reason to die.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  return signalled;
}

ProcessUsage process_usage() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return {std::chrono::duration<double>(std::clock()) / CLOCKS_PER_SEC,
          static_cast<std::uint64_t>(usage.ru_maxrss) * 1024};
}

std::filesystem::path usual_site() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path().parent_path() /
         "share/mythtrail/web";
}

}  // namespace mythtrail::relay
