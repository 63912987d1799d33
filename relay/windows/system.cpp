#include "relay/system.h"

#include <fcntl.h>
#include <io.h>
#include <winsock2.h>
// These need the one above.
#include <psapi.h>

namespace mythtrail::relay {
namespace {

Requests from_console;

// It has a thread of its own. When the window is closed, Windows ends the process as soon as this returns, or
// after five seconds. So it leaves the ending to the main thread.
BOOL WINAPI on_console_event(DWORD event) {
  from_console.stop = true;
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

std::chrono::duration<double> length_of(const FILETIME& time) {
  using Ticks = std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>;
  return Ticks(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
}

}  // namespace

// The manifest sees to it that arguments and narrow paths are UTF-8.
void prepare_process() {
  WSADATA sockets;
  WSAStartup(MAKEWORD(2, 2), &sockets);
  // A script gets the same bytes as on Linux.
  for (FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const UINT earlier_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(earlier_code_page);
  });
}

Requests& listen_for_requests() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return from_console;
}

ProcessUsage process_usage() {
  FILETIME unused;
  FILETIME in_kernel{};
  FILETIME in_program{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &in_kernel, &in_program);
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return {length_of(in_kernel) + length_of(in_program), memory.PeakWorkingSetSize};
}

std::filesystem::path usual_site() {
  std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
  return std::filesystem::path(program).parent_path() / "web";
}

}  // namespace mythtrail::relay
