#include "sync/system/system_calls.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>

#include "sync/system/machine_byte.h"

namespace mythtrail::sync {
namespace {

// The same for all processes under one running kernel, which are those that can share memory. Host names
// repeat among machines made from one image, and differ among one machine's containers.
off_t byte_of_this_machine() {
  std::string boot;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
  return byte_of_machine(boot);
}

// A `length` of 0 has no end.
struct flock byte_range(short type, off_t start, off_t length) {
  struct flock range {};
  range.l_type = type;
  range.l_whence = SEEK_SET;
  range.l_start = start;
  range.l_len = length;
  return range;
}

bool is_locked(int descriptor, off_t start, off_t length) {
  struct flock range = byte_range(F_WRLCK, start, length);
  return fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

}  // namespace

// Each machine locks a byte of its own and then looks for others, so of two that race, at most one gets in.
MachineLock::MachineLock(const std::filesystem::path& replica) {
  if (replica == ":memory:") return;
  constexpr mode_t readable_by_all = 0644;
  descriptor_ =
      open((replica.string() + "-machine").c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, readable_by_all);
  const off_t own = byte_of_this_machine();
  struct flock range = byte_range(F_RDLCK, own, 1);
  if (descriptor_ < 0 || fcntl(descriptor_, F_OFD_SETLK, &range) != 0) return;
  is_held_elsewhere_ = is_locked(descriptor_, 0, own) || is_locked(descriptor_, own + 1, 0);
}

MachineLock::~MachineLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool allocate_file(const std::filesystem::path& file, std::uint64_t bytes) {
  constexpr mode_t private_to_user = 0600;
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, private_to_user);
  if (descriptor < 0) return false;
  const off_t held = lseek(descriptor, 0, SEEK_END);
  const auto wanted = static_cast<off_t>(bytes);
  const bool has_room = wanted <= held || posix_fallocate(descriptor, held, wanted - held) == 0;
  // An allocation that fails may have got part of the way.
  const bool resized = wanted == held || ftruncate(descriptor, has_room ? wanted : held) == 0;
  return close(descriptor) == 0 && has_room && resized;
}

}  // namespace mythtrail::sync
