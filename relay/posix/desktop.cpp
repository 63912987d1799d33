#include "relay/desktop.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace mythtrail::relay {
namespace {

// Empty unless it is set to an absolute path.
std::filesystem::path folder_named_by(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

bool starts_by_double_click() {
  return false;
}

Result<std::filesystem::path> usual_hub_folder() {
  if (const auto data = folder_named_by("XDG_DATA_HOME"); !data.empty()) return data / "mythtrail-hub";
  if (const auto home = folder_named_by("HOME"); !home.empty()) return home / ".local/share/mythtrail-hub";
  return fail(ErrorCode::not_found, "HOME is not set. Name a folder with --data.");
}

bool claim_for_life(const std::filesystem::path& file) {
  constexpr mode_t private_to_user = 0600;
  const int never_closed = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, private_to_user);
  return flock(never_closed, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

// Sleep is left to the desktop's own settings, and a terminal pauses nothing unasked.
void keep_running() {}

bool has_colour_terminal() {
  return isatty(STDOUT_FILENO) != 0;
}

// The browser must neither hold the hub's ports, nor write into its terminal, nor end with its Ctrl+C.
void open_in_browser(const std::string& url) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&apart, &all);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::signal(SIGCHLD, SIG_IGN);  // Nobody waits for it.
  std::string program = "xdg-open";
  std::string argument = url;
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  posix_spawnp(nullptr, program.c_str(), &files, &apart, words.data(), environ);
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&files);
}

std::string firewall_advice(std::uint16_t enet_port, std::uint16_t webrtc_port) {
  return fmt::format("If this computer has a firewall, it must let in the UDP ports {} and {}.\n", enet_port,
                     webrtc_port);
}

// A shell has started it, and stays.
void let_user_read() {}

}  // namespace mythtrail::relay
