#include "sync/system/system_calls.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>

#include "sync/system/machine_byte.h"

namespace mythtrail::sync {
namespace {

// No two computers that share folders on one network may have the same.
std::string computer_name() {
  std::array<char, MAX_COMPUTERNAME_LENGTH * 4 + 1> name{};
  DWORD size = name.size();
  GetComputerNameA(name.data(), &size);
  return name.data();
}

bool lock_bytes(HANDLE file, DWORD how, DWORD start, DWORD end) {
  OVERLAPPED from{};
  from.Offset = start;
  return LockFileEx(file, how, 0, end - start, 0, &from) != 0;
}

// Windows tells of a lock only by refusing another.
bool is_locked(HANDLE file, DWORD start, DWORD end) {
  if (start == end) return false;
  if (!lock_bytes(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, start, end))
    return GetLastError() == ERROR_LOCK_VIOLATION;
  UnlockFile(file, start, 0, end - start, 0);
  return false;
}

}  // namespace

// Each machine locks a byte of its own and then looks for others. Whoever looks holds byte 0, so that nobody
// takes that looking for a machine.
MachineLock::MachineLock(const std::filesystem::path& replica) {
  if (replica == ":memory:") return;
  descriptor_ = _wopen((replica.native() + L"-machine").c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT,
                       _S_IREAD | _S_IWRITE);
  if (descriptor_ < 0) return;
  const auto file = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_));
  if (!lock_bytes(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1)) return;
  const DWORD own = byte_of_machine(computer_name());
  is_held_elsewhere_ = lock_bytes(file, LOCKFILE_FAIL_IMMEDIATELY, own, own + 1) &&
                       (is_locked(file, 1, own) || is_locked(file, own + 1, last_machine_byte + 1));
  UnlockFile(file, 0, 0, 1, 0);
}

MachineLock::~MachineLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

// A file that has not been marked as sparse takes its whole size.
bool allocate_file(const std::filesystem::path& file, std::uint64_t bytes) {
  const HANDLE opened = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return false;
  const LARGE_INTEGER end{.QuadPart = static_cast<LONGLONG>(bytes)};
  const bool resized = SetFilePointerEx(opened, end, nullptr, FILE_BEGIN) && SetEndOfFile(opened);
  return CloseHandle(opened) && resized;
}

}  // namespace mythtrail::sync
