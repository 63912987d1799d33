#include "base/direction.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <atomic>

namespace mythtrail {
namespace {

// By their bytes, since a compiler takes such marks in a literal for an attempt to mislead its reader.
constexpr std::string_view left_to_right_mark = "\xE2\x80\x8E";
constexpr std::string_view begin_isolate = "\xE2\x81\xA8";
constexpr std::string_view end_isolate = "\xE2\x81\xA9";

std::atomic<bool> isolating = false;

}  // namespace

std::string isolated(std::string_view part) {
  std::string inside;
  bool leftwards = false;
  int open = 0;
  for (std::string_view rest = part; !rest.empty();) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &code);
    const std::string_view letter = rest.substr(0, length > 0 ? length : 1);
    rest.remove_prefix(letter.size());
    switch (length > 0 ? utf8proc_get_property(code)->bidi_class : 0) {
      case UTF8PROC_BIDI_CLASS_PDI:
        // One that closes nothing of its own would close ours.
        if (open == 0) continue;
        --open;
        break;
      case UTF8PROC_BIDI_CLASS_FSI:
      case UTF8PROC_BIDI_CLASS_LRI:
      case UTF8PROC_BIDI_CLASS_RLI:
        ++open;
        [[fallthrough]];
      case UTF8PROC_BIDI_CLASS_R:
      case UTF8PROC_BIDI_CLASS_AL:
      case UTF8PROC_BIDI_CLASS_AN:
      case UTF8PROC_BIDI_CLASS_RLE:
      case UTF8PROC_BIDI_CLASS_RLO:
        leftwards = true;
        break;
      default:
        break;
    }
    inside += letter;
  }
  if (!leftwards) return std::string(part);
  for (; open >= 0; --open) inside += end_isolate;
  // Pango takes a paragraph's direction from its first letter, even inside an isolate.
  return fmt::format("{}{}{}", left_to_right_mark, begin_isolate, inside);
}

std::string without_isolation(std::string_view text) {
  std::string plain(text);
  for (const std::string_view mark : {left_to_right_mark, begin_isolate, end_isolate}) {
    for (std::size_t at = 0; (at = plain.find(mark, at)) != std::string::npos;) plain.erase(at, mark.size());
  }
  return plain;
}

void isolate_values(bool on) {
  isolating = on;
}

bool isolates_values() {
  return isolating;
}

}  // namespace mythtrail
