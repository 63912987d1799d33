#include "relay/desktop.h"

#include <windows.h>
// These need the one above.
#include <shellapi.h>
#include <shlobj.h>

namespace mythtrail::relay {

bool starts_by_double_click() {
  return true;
}

// Not the roaming folder, which a school may keep on a server.
Result<std::filesystem::path> usual_hub_folder() {
  wchar_t* found = nullptr;
  const bool is_known =
      SUCCEEDED(SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found));
  const std::filesystem::path folder = is_known ? found : L"";
  CoTaskMemFree(found);
  if (!is_known)
    return fail(ErrorCode::not_found, "Windows has no folder for this user. Name one with --data.");
  return folder / "Mythtrail hub";
}

bool claim_for_life(const std::filesystem::path& file) {
  const HANDLE never_closed = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_ALWAYS,
                                          FILE_ATTRIBUTE_NORMAL, nullptr);
  return never_closed != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
}

void keep_running() {
  SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
  // In the old console a stray click begins a selection, which blocks the next line of the log.
  static DWORD earlier_mode = 0;
  if (!GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &earlier_mode)) return;
  SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE),
                 (earlier_mode | ENABLE_EXTENDED_FLAGS) & ~(ENABLE_QUICK_EDIT_MODE | ENABLE_MOUSE_INPUT));
  std::atexit([] { SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), earlier_mode); });
}

bool has_colour_terminal() {
  const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) && SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void open_in_browser(const std::string& url) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  SHELLEXECUTEINFOA wish{.cbSize = sizeof wish,
                         .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                         .lpVerb = "open",
                         .lpFile = url.c_str(),
                         .nShow = SW_SHOWNORMAL};
  ShellExecuteExA(&wish);
}

std::string firewall_advice(std::uint16_t /*enet_port*/, std::uint16_t /*webrtc_port*/) {
  return "If Windows asks about mythtrail-relay, allow it on both private and public networks, or no phone "
         "gets in.\n"
         "If you have refused: search the Start menu for \"Allow an app through Windows Firewall\", and tick "
         "it there.\n";
}

void let_user_read() {
  DWORD process = 0;
  DWORD mode = 0;
  if (GetConsoleProcessList(&process, 1) != 1 || !GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode))
    return;
  fmt::print("\nPress Enter to close this window.\n");
  std::fflush(stdout);
  std::getchar();
}

}  // namespace mythtrail::relay
