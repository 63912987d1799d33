#include "relay/text_qr_code.h"

#include <qrencode.h>

#include <array>
#include <memory>

#include "base/result.h"

namespace mythtrail::relay {

std::string text_qr_code(const std::string& text) {
  constexpr int margin = 2;  // Half of the standard's, so that a window of 30 lines has room for words too.
  constexpr std::array<std::string_view, 4> blocks = {" ", "▀", "▄", "█"};
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
  MT_CHECK(code != nullptr);
  const int width = code->width;
  const auto dark = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < width ? code->data[y * width + x] & 1 : 0;
  };
  std::string lines;
  for (int y = -margin; y < width + margin; y += 2) {
    lines += "  \x1B[30;107m";
    for (int x = -margin; x < width + margin; ++x) lines += blocks.at(dark(x, y) + 2 * dark(x, y + 1));
    lines += "\x1B[0m\n";
  }
  return lines;
}

}  // namespace mythtrail::relay
