#include "sync/system/private_files.h"

#include <windows.h>
// These need the one above.
#include <sddl.h>

#include <memory>

#include "base/result.h"

namespace mythtrail::sync {
namespace {

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

// Gives everything to this user and to the system, inherits nothing, and is passed on by a folder.
LocalMemory private_access() {
  HANDLE token = nullptr;
  struct {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> room_for_id;
  } owner{};
  DWORD size = 0;
  wchar_t* id = nullptr;
  MT_CHECK(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) &&
           GetTokenInformation(token, TokenUser, &owner, sizeof owner, &size) &&
           ConvertSidToStringSidW(owner.user.User.Sid, &id));
  CloseHandle(token);
  const std::wstring rules = L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;" + std::wstring(id) + L")";
  LocalFree(id);
  PSECURITY_DESCRIPTOR access = nullptr;
  MT_CHECK(
      ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1, &access, nullptr));
  return {access, LocalFree};
}

}  // namespace

bool write_private_file(const std::filesystem::path& file, ByteView bytes) {
  const std::wstring draft = file.native() + L"." + std::to_wstring(GetCurrentProcessId());
  const LocalMemory access = private_access();
  SECURITY_ATTRIBUTES attributes{sizeof attributes, access.get(), FALSE};
  const HANDLE out = CreateFileW(draft.c_str(), GENERIC_WRITE, 0, &attributes, CREATE_ALWAYS,
                                 FILE_ATTRIBUTE_NORMAL, nullptr);
  if (out == INVALID_HANDLE_VALUE) return false;
  DWORD size = 0;
  const bool written = WriteFile(out, bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) &&
                       size == bytes.size() && FlushFileBuffers(out);
  CloseHandle(out);
  if (written && MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
    return true;
  DeleteFileW(draft.c_str());
  return false;
}

std::error_code make_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error))
    SetFileSecurityW(folder.c_str(), DACL_SECURITY_INFORMATION, private_access().get());
  return error;
}

}  // namespace mythtrail::sync
