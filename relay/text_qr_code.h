#pragma once

#include <string>

namespace mythtrail::relay {

// Lines of half blocks for a terminal, black on white whatever its own colours are. `text` must fit a QR
// code.
std::string text_qr_code(const std::string& text);

}  // namespace mythtrail::relay
