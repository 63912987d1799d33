// What a hub asks of the teacher's desktop. posix/ and windows/ each implement it.
#pragma once

#include <filesystem>
#include <string>

#include "base/result.h"

namespace mythtrail::relay {

// Whether a start with no arguments means a hub, because that is what a double click gives.
bool starts_by_double_click();

// In the user's own folder, on this computer's disk.
Result<std::filesystem::path> usual_hub_folder();

// Whether this process has `file` to itself, from now until it ends. Where there are no locks, it has.
bool claim_for_life(const std::filesystem::path& file);

// For the rest of the process, keeps the desktop from pausing it, as far as the system lets a program.
void keep_running();

// Whether standard output is a window that shows UTF-8 and ANSI colours.
bool has_colour_terminal();

// Does not wait for the browser, and cannot tell whether one came.
void open_in_browser(const std::string& url);

// Whole lines, of up to 110 characters.
std::string firewall_advice(std::uint16_t enet_port, std::uint16_t webrtc_port);

// If the terminal would vanish with this process, waits until its user has read it.
void let_user_read();

}  // namespace mythtrail::relay
