#include "tests/torture/mounts.h"

#include <sched.h>
#include <sys/mount.h>

#include <algorithm>
#include <fstream>

#include "base/result.h"

namespace mythtrail::test {
namespace {

constexpr const char* boot_id_file = "/proc/sys/kernel/random/boot_id";

}  // namespace

bool enter_mount_namespace() {
  return unshare(CLONE_NEWNS) == 0 && mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0;
}

SmallDisk::SmallDisk(std::filesystem::path folder, int mebibytes) : folder_(std::move(folder)) {
  std::filesystem::create_directory(folder_);
  MT_CHECK(mount("tmpfs", folder_.c_str(), "tmpfs", 0, fmt::format("size={}m", mebibytes).c_str()) == 0);
}

SmallDisk::~SmallDisk() {
  umount2(folder_.c_str(), MNT_DETACH);
}

void SmallDisk::leave_free(std::uintmax_t bytes) const {
  std::ofstream(folder_ / "filler", std::ios::app) << std::string(free() - bytes, 'x');
}

void SmallDisk::make_room() const {
  std::filesystem::remove(folder_ / "filler");
}

bool SmallDisk::holds(std::string_view trace) const {
  return std::ranges::any_of(std::filesystem::directory_iterator(folder_), [&](const auto& file) {
    return contents_of(file).find(trace) != std::string::npos;
  });
}

OnAnotherMachine::OnAnotherMachine(std::string_view boot_id) {
  MT_CHECK(mount(files_.write("boot_id", boot_id).c_str(), boot_id_file, nullptr, MS_BIND, nullptr) == 0);
}

OnAnotherMachine::~OnAnotherMachine() {
  umount2(boot_id_file, MNT_DETACH);
}

}  // namespace mythtrail::test
