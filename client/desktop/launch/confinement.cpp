#include "client/desktop/launch/confinement.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/landlock.h>
#include <net/if.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <memory>
#include <vector>

#include "game/posix/installation/installation.h"

namespace mythtrail::desktop {
namespace {

namespace fs = std::filesystem;

// The third version of Landlock is the first that governs truncating, which older headers do not name.
constexpr long least_landlock = 3;
constexpr std::uint64_t may_truncate = 1 << 14;
constexpr std::uint64_t may_do_all = 2 * may_truncate - 1;
constexpr std::uint64_t may_read = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t may_browse = may_read | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t may_run = may_read | LANDLOCK_ACCESS_FS_EXECUTE;

struct Permit {
  fs::path path;
  std::uint64_t access;
};

bool has_only_loopback() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return false;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if ((each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) return false;
  }
  return true;
}

std::vector<Permit> permits_for(const fs::path& folder) {
  const fs::path programs = posix::programs_folder();
  std::vector<Permit> permits{{folder, may_do_all & ~LANDLOCK_ACCESS_FS_EXECUTE},
                              {programs / "mythtrail-media", may_run},
                              {programs / "mythtrail-motion", may_run},
                              {posix::share_folder(), may_browse},
                              {"/dev/null", may_read | LANDLOCK_ACCESS_FS_WRITE_FILE},
                              {"/dev/random", may_read},
                              {"/dev/urandom", may_read}};
  for (const char* system : {"/usr", "/lib", "/etc", "/proc", "/sys", "/var/cache/fontconfig"})
    permits.push_back({system, may_browse});
  // Every program is started by way of the dynamic loader.
  if (Dl_info loader;
      dladdr(reinterpret_cast<void*>(getauxval(AT_BASE)), &loader) != 0)  // NOLINT: It is an address.
    permits.push_back({loader.dli_fname, may_run});
  if (const char* display_key = std::getenv("XAUTHORITY")) permits.push_back({display_key, may_read});
  return permits;
}

bool restrict_to(const std::vector<Permit>& permits) {
  const landlock_ruleset_attr governed{.handled_access_fs = may_do_all};
  const auto rules = static_cast<int>(syscall(SYS_landlock_create_ruleset, &governed, sizeof governed, 0));
  for (const auto& [path, access] : permits) {
    const landlock_path_beneath_attr rule{access, open(path.c_str(), O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0) continue;
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
  }
  const bool restricted =
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_landlock_restrict_self, rules, 0) == 0;
  close(rules);
  return restricted;
}

}  // namespace

bool can_confine() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= least_landlock;
}

Result<> confine(const fs::path& folder, const fs::path& home) {
  std::error_code unreadable;
  const fs::path own = weakly_canonical(absolute(folder / ".", unreadable), unreadable);
  const fs::path way_home = weakly_canonical(absolute(home, unreadable), unreadable).lexically_relative(own);
  if (home.empty() || way_home.empty() || *way_home.begin() == "..")
    return fail(ErrorCode::invalid,
                "`wander` may delete anything. Give it a --home inside the script's folder.");
  if (!has_only_loopback())
    return fail(ErrorCode::invalid,
                "`wander` may send anything. Run it with no network but loopback, as tools/wander does.");
  if (!can_confine() || !restrict_to(permits_for(own)))
    return fail(ErrorCode::invalid,
                "`wander` needs Linux 6.2 or later with Landlock, to keep it in its folder.");
  for (const char* variable : {"HOME", "TMPDIR", "XDG_CACHE_HOME"}) setenv(variable, own.c_str(), 1);
  // So that the map servers are not even looked up.
  for (const char* variable : {"http_proxy", "https_proxy"}) setenv(variable, "http://127.0.0.1:9", 1);
  setenv("no_proxy", "127.0.0.1", 1);
  setenv("ALSOFT_DRIVERS", "null", 1);
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  return {};
}

}  // namespace mythtrail::desktop
