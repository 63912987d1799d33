// All that the relay itself asks of the operating system. posix/ and windows/ each implement it.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>

namespace mythtrail::relay {

// What the operator can ask of a running relay. A signal handler may set them.
struct Requests {
  std::atomic<bool> stop;    // Say goodbye to every peer, and return.
  std::atomic<bool> reload;  // Read the settings again, and take those of the web side.
};

// Comes before any file or socket is opened, and before anything is printed.
void prepare_process();

// From this call on, signals, Ctrl+C and closing the terminal are requests, and do not end the process.
// Windows has no way to ask for a reload.
Requests& listen_for_requests();

struct ProcessUsage {
  std::chrono::duration<double> processor_time{};
  std::uint64_t peak_memory_bytes = 0;
};
ProcessUsage process_usage();

// Where the web app is that came with this program.
std::filesystem::path usual_site();

}  // namespace mythtrail::relay
